import { readdirSync, readFileSync } from 'node:fs';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import type { Plugin } from 'vite';
import type { Message } from '../src/game/result.ts';
import { translator } from '../src/words/catalogue.ts';

const FOLDER = `${import.meta.dirname}/../src/words`;
/** With a slash, so that no chunk is named `_words…`: some hosts hide names that start so. */
const VIRTUAL = '\0words/';

/** Every folder there is a language. */
export const LANGUAGES = readdirSync(FOLDER).filter((name) => !name.includes('.'));
export const PARTS = readdirSync(`${FOLDER}/en`).map((file) => file.replace('.json', ''));

const fileOf = (language: string, part: string) => `${FOLDER}/${language}/${part}.json`;
export const readPart = (language: string, part: string): Record<string, string> =>
  JSON.parse(readFileSync(fileOf(language, part), 'utf8'));

/** Right-to-left sentences fence off what a player typed, which may run either way, and bits of syntax. */
const fenced = (text: string) =>
  text.replace(
    /\{(name|first|second|opponent|text|symbol|field)\}|#\/open\?|\[\w+ "\w+"\]/g,
    '\u2068$&\u2069',
  );

function compile(language: string, parts: string[]): string {
  const isRightToLeft = readPart(language, 'core').direction === 'rtl';
  // The digits are the board's in every language. Tests fail on a missing value.
  const locale =
    (1).toLocaleString(language) === '1' && !isRightToLeft ? language : `${language}-u-nu-latn`;
  const format = new MessageFormat(locale, { requireAllArguments: !!process.env.VITEST });
  const textsOf = (part: string) =>
    Object.entries(readPart(language, part)).map(([key, text]) => [
      key,
      isRightToLeft ? fenced(text) : text,
    ]);
  const texts = Object.fromEntries(parts.map((part) => [part, Object.fromEntries(textsOf(part))]));
  return compileModule(format, texts);
}

/** Makes the modules that `src/words/parts.d.ts` declares, and two for each language: its core and its rest. */
export const catalogue: Plugin = {
  name: 'catalogue',
  resolveId: (id) => (id.startsWith('words:') ? id.replace('words:', VIRTUAL) : null),
  load(id) {
    if (!id.startsWith(VIRTUAL)) return null;
    const [name = '', rest] = id.slice(VIRTUAL.length).split('-');
    if (name === 'languages')
      return `export default {${LANGUAGES.map((each) => `${each}: () => import('words:${each}')`)}}`;
    if (PARTS.includes(name)) {
      return `
        import { translatorOf } from '/src/words/language.svelte.ts';
        export const t = translatorOf('${name}');`;
    }
    const parts = PARTS.filter((part) => (part === 'core') === !rest);
    for (const part of parts) this.addWatchFile(fileOf(name, part));
    const more = rest ? '' : `export const rest = () => import('words:${name}-rest');`;
    return `${compile(name, parts)};${more}`;
  },
};

/** A refusal from `game/` in English, for the commands, which run without the build. */
export function inEnglish(refusal: Message): string {
  const texts = Object.assign(
    {},
    ...['core', 'common', 'faults'].map((part) => readPart('en', part)),
  );
  const format = new MessageFormat('en');
  return translator((code) => format.compile(texts[code]))(refusal);
}
