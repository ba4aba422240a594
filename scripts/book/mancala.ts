// Proves the opening book of the Mancala preset. It saves as it goes and skips what it has, so it can be
// stopped and run again. Delete the entries of src/engine/mancala-book.json to start afresh.
import { readFileSync, writeFileSync } from 'node:fs';
import { bestMove } from '../../src/engine/best';
import { bookKey, MANCALA_RULE } from '../../src/engine/book';
import { Budget, complete } from '../../src/engine/budget';
import { startKernel } from '../../src/engine/wasm';
import { forget, openRoot } from '../../src/engine/root';
import { proveValue, reach } from '../../src/engine/root-proof';
import { deepenAll, deepenBest } from '../../src/engine/root-search';
import { evenStart, type Position } from '../../src/game/position';
import { netGainOf } from '../../src/game/tactics';
import { variantOf } from '../../src/game/variant';
import { compileKernel } from '../compile';
import { startEngine } from '../local-engine';

const FILE = 'src/engine/mancala-book.json';
/** The endgames are those of up to 19 stones. */
const LARGE_TABLES = { proofMegabytes: 512, endgamePositions: 141_120_525 };
/** A win that takes fewer nodes than this to prove needs no entry, even on a slow phone. */
const EASY_NODES = 60_000;
const SEARCH_NODES = 1_000_000;

const variant = variantOf(MANCALA_RULE);
const START = evenStart({ pits: 6, stones: 4 });
const book: Record<string, string> = JSON.parse(readFileSync(FILE, 'utf8'));

function note(position: Position, wordFor: (pit: number) => string | undefined): string[] {
  const key = bookKey(position);
  if (!book[key]) {
    book[key] = Array.from({ length: 6 }, (_, pit) => wordFor(pit) ?? '.').join(' ');
    writeFileSync(FILE, `${JSON.stringify(book, null, 2)}\n`);
    console.log(`${key}: ${book[key]} (${process.uptime().toFixed(0)} s)`);
  }
  return book[key].split(' ');
}

function solveMove(position: Position, pit: number): number {
  const moves = openRoot({ variant, position }).moves.filter((move) => move.pit === pit);
  new Budget({ nodes: SEARCH_NODES }).allot(1);
  complete(deepenAll(moves));
  new Budget({}).allot(1);
  complete(proveValue(moves));
  return moves[0]!.least;
}

/** Notes every pit's value from here to the end of North's first turn, and gives the best. */
function valueThroughFirstTurns(position: Position): number {
  const words = note(position, (pit) => {
    if (!variant.legalPits(position).includes(pit)) return undefined;
    const move = variant.move(position, pit);
    const { after, again } = move;
    if (position.turn === 1 && !again) return String(solveMove(position, pit));
    return String(netGainOf(move) + (again ? 1 : -1) * valueThroughFirstTurns(after));
  });
  return Math.max(...words.filter((word) => word !== '.').map(Number));
}

/** Follows Baobab as South against every reply, and notes a winning pit wherever that is hard to prove. */
function coverWins(position: Position, seen = new Set<string>()): void {
  const board = { variant, position };
  if (seen.has(String([position.cells, position.turn]))) return;
  seen.add(String([position.cells, position.turn]));
  let onward = variant.legalMoves(position);
  if (position.turn === 0) {
    forget();
    const isEasy = () =>
      complete(bestMove(board, { nodes: EASY_NODES }, { book: false })).outcome === 'win';
    if (!book[bookKey(position)] && isEasy()) return;
    const words = book[bookKey(position)]?.split(' ') ?? noteWin(position);
    const worth = words.map((word) => (word === '.' ? -Infinity : Number(word.replace('>', ''))));
    onward = onward.filter(({ pit }) => worth[pit] === Math.max(...worth));
  }
  for (const { after, ends } of onward) if (!ends) coverWins(after, seen);
}

function noteWin(position: Position): string[] {
  const { moves, lead } = openRoot({ variant, position });
  new Budget({ nodes: SEARCH_NODES }).allot(1);
  complete(deepenBest(moves));
  new Budget({}).allot(1);
  if (!complete(reach(moves, 1 - lead))) throw new Error(`${position.cells} is not won.`);
  return note(position, (pit) => (pit === moves[0]!.pit ? `>${moves[0]!.least}` : undefined));
}

/** Gives how many positions the book has. */
export async function proveMancalaBook(): Promise<number> {
  await startEngine(LARGE_TABLES);
  valueThroughFirstTurns(START);
  // What is easy is judged with the app's own tables.
  await startKernel(readFileSync(await compileKernel()));
  coverWins(START);
  return Object.keys(book).length;
}
