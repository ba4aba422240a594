import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { t } from 'words:core';

const read = (path) => readFileSync(path, 'utf8');
const keysOf = (file) => Object.keys(JSON.parse(read(`src/words/en/${file}`)));
const source = readdirSync('src', { recursive: true })
  .filter((file) => /\.(ts|svelte)$/.test(file))
  .map((file) => read(`src/${file}`))
  .join();

/** Written out, or made from a template that fixes its start or its end. */
const isUsed = (key) =>
  source.includes(`'${key}'`) ||
  source.includes(`\`${key.split('.')[0]}.\${`) ||
  source.includes(`}.${key.split('.').at(-1)}\``);

test.each(readdirSync('src/words/en'))('%s has no unused key, and none of the core’s', (file) => {
  const keys = keysOf(file);
  expect(keys.filter((key) => !isUsed(key))).toEqual([]);
  if (file !== 'core.json')
    expect(keys.filter((key) => keysOf('core.json').includes(key))).toEqual([]);
});

test('a sentence that lacks a value fails the test that shows it', () => {
  expect(() => t('empty-pit')).toThrow('pit');
});
