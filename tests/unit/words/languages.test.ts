import { parse } from '@messageformat/parser';
import { describe, expect, onTestFinished, test } from 'vitest';
import { t } from 'words:core';
import { LANGUAGES, PARTS, readPart } from '../../../scripts/catalogue';
import { firstKnown, listOf, setLanguage } from '../../../src/words/language.svelte';

const flatten = (tokens) =>
  tokens.flatMap((token) => [
    token,
    ...(token.cases ?? []).flatMap((each) => flatten(each.tokens)),
  ]);
const tokensOf = (text, options) => flatten(parse(text, options));
const sorted = (list) => [...new Set(list)].sort();

/** The values that a message takes, and the cases that it chooses between. */
const shapeOf = (text) =>
  sorted(
    tokensOf(text).flatMap(({ type, arg, cases }) =>
      type === 'select' ? cases.map(({ key }) => `${arg}=${key}`) : (arg ?? []),
    ),
  );

describe.each(LANGUAGES)('%s', (language) => {
  const rules = new Intl.PluralRules(language);
  // The parser refuses any form but these.
  const cardinal = rules.resolvedOptions().pluralCategories;

  test.each(PARTS)('%s has the English keys and values, and every plural form', (part) => {
    const [english, own] = [readPart('en', part), readPart(language, part)];
    expect(Object.keys(own)).toEqual(Object.keys(english));
    for (const [key, text] of Object.entries(own)) {
      expect(shapeOf(text), key).toEqual(shapeOf(english[key]));
      for (const { cases } of tokensOf(text, { cardinal }).filter(
        ({ type }) => type === 'plural',
      )) {
        const forms = cases.map((each) => each.key);
        const lacks = (n) => !forms.includes(`=${n}`) && !forms.includes(rules.select(n));
        expect([...Array(200).keys()].filter(lacks), key).toEqual([]);
      }
      // A straight apostrophe would quote whatever follows it.
      expect(text, key).not.toContain("'");
    }
  });

  test('is spoken, with the board’s digits', async () => {
    onTestFinished(() => setLanguage('en'));
    await setLanguage(language);
    expect(t('board.store', { name: 'Ann', count: 11 })).toMatch(/Ann.*11/);
    expect(listOf([3, 6, 2])).toMatch(/3\D*[^\d ]\D*6\D+2/);
    expect(t('direction')).toBe(/\p{sc=Arab}|\p{sc=Hebr}/u.test(t('menu')) ? 'rtl' : 'ltr');
  });

  test('has as many CSV columns as English', () => {
    const count = (each) => readPart(each, 'library')['csv.columns'].split(',').length;
    expect(count(language)).toBe(count('en'));
  });
});

test.each([
  [['system', 'nl', 'pt-BR', 'en'], 'pt'],
  [['de', 'fr'], 'de'],
  [['constructor', 'ja'], 'en'],
  [[], 'en'],
])('of %j, the language is %s', (tags, language) => expect(firstKnown(tags)).toBe(language));
