import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { t } from 'words:core';
import { PARTS, readPart } from '../../../scripts/catalogue';
import { unusedKeys } from './used-keys';

// One key is taken out of use, to show that it is found even while others with its prefix are used.
test('every key can reach a player', { timeout: 180_000 }, () => {
  const view = 'features/settings/SettingsScreen.svelte';
  const withoutSlate = readFileSync(`src/${view}`, 'utf8').replace("'slate', ", '');
  expect(unusedKeys({ [view]: withoutSlate })).toEqual(['settings/set.slate']);
});

test.each(PARTS.filter((part) => part !== 'core'))('%s repeats no key of the core', (part) => {
  const core = readPart('en', 'core');
  expect(Object.keys(readPart('en', part)).filter((key) => key in core)).toEqual([]);
});

test('a sentence that lacks a value fails the test that shows it', () => {
  expect(() => t('empty-pit')).toThrow('pit');
});
