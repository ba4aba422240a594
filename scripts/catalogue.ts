import { readFileSync } from 'node:fs';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import type { Plugin } from 'vite';
import type { Message } from '../src/game/result.ts';
import { translator } from '../src/words/catalogue.ts';

/** With a slash, so that no chunk is named `_words…`: some hosts hide names that start so. */
const VIRTUAL = '\0words/';

const fileOf = (part: string) => `${import.meta.dirname}/../src/words/en/${part}.json`;
const read = (part: string): Record<string, string> =>
  JSON.parse(readFileSync(fileOf(part), 'utf8'));

/** Compiles each part of the catalogue into the module `words:PART`. Tests fail on a missing value. */
export const catalogue: Plugin = {
  name: 'catalogue',
  resolveId: (id) => (id.startsWith('words:') ? id.replace('words:', VIRTUAL) : null),
  load(id) {
    if (!id.startsWith(VIRTUAL)) return null;
    const part = id.slice(VIRTUAL.length);
    this.addWatchFile(fileOf(part));
    const format = new MessageFormat('en', { requireAllArguments: !!process.env.VITEST });
    return `
      import { translator } from '/src/words/catalogue.ts';
      ${part === 'core' ? 'const below = {};' : `import { messages as below } from 'words:${part === 'common' ? 'core' : 'common'}';`}
      ${compileModule(format, read(part)).replace('export default', 'const own =').replaceAll(': () => "', ': "')};
      export const messages = { ...below, ...own };
      export const t = translator(messages);`;
  },
};

/** A refusal from `game/` in English, for the commands, which run without the build. */
export function inEnglish(refusal: Message): string {
  const [format, texts] = [
    new MessageFormat('en'),
    { ...read('core'), ...read('common'), ...read('faults') },
  ];
  const lazily = (text: string) => (values: object) => format.compile(text)({ ...values });
  const messages = Object.entries(texts).map(([code, text]) => [code, lazily(text)]);
  return translator(Object.fromEntries(messages))(refusal);
}
