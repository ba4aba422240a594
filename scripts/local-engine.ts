import { readFile } from 'node:fs/promises';
import type { Tables } from '../src/engine/wasm';
import { prepare, WEIGHT_FILES } from '../src/engine/service';
import type { Rule } from '../src/game/variant';
import { compileKernel } from './compile';

const read = async (file: URL) => new Uint8Array(await readFile(file)).buffer;

/** Starts the engine in this process, with the weights for every variant. */
export async function startEngine(tables?: Tables): Promise<void> {
  await compileKernel();
  for (const rule of Object.keys(WEIGHT_FILES)) await prepare(rule as Rule, read, tables);
}
