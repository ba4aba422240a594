import { readFile } from 'node:fs/promises';
import { prepare } from '../src/engine/service';
import { RULES } from '../src/game/variant';

// Importing this gives the engine in this process the weights for every variant.
const read = async (file: URL) => new Uint8Array(await readFile(file)).buffer;
await Promise.all(RULES.map((rule) => prepare(rule, read)));
