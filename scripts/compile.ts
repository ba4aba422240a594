import { existsSync, readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const OPTIONS =
  '-O3 --converge --enable simd --runtime stub --noAssert --uncheckedBehavior always --use abort=';

/** Compiles a folder of AssemblyScript to the `.wasm` file beside it, unless that is up to date. */
export async function compile(folder: string): Promise<string> {
  const output = `${folder}.wasm`;
  const changedAt = (file: string) => statSync(file).mtimeMs;
  const sources = [import.meta.filename, ...readdirSync(folder).map((name) => join(folder, name))];
  if (existsSync(output) && sources.every((file) => changedAt(file) < changedAt(output)))
    return output;

  const { main } = await import('assemblyscript/asc');
  // Two commands may start at once, so neither sees the other's half-written file.
  const draft = `${output}.${process.pid}`;
  const { error, stderr } = await main(
    ['index.ts', '--baseDir', folder, '-o', 'kernel.wasm', ...OPTIONS.split(' ')],
    {
      writeFile: (_, bytes) => writeFileSync(draft, bytes),
    },
  );
  if (error) throw new Error(String(stderr));
  renameSync(draft, output);
  return output;
}

export const compileKernel = (): Promise<string> =>
  compile(join(import.meta.dirname, '../src/engine/kernel'));

export const kernel: Plugin = {
  name: 'kernel',
  configResolved: async () => void (await compileKernel()),
};
