// Makes the opening books: the default game's from the saved proofs, and the Mancala preset's by proving what it lacks.
import { writeFileSync } from 'node:fs';
import { kalahBook } from './book/kalah';
import { proveMancalaBook } from './book/mancala';

const book = kalahBook();
writeFileSync('src/engine/kalah-book.json', `${JSON.stringify(book, null, 2)}\n`);
console.log(`Kalah: ${Object.keys(book).length} positions`);
console.log(`Mancala: ${await proveMancalaBook()} positions`);
