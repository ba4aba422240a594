import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { t } from 'words:core';
import { PARTS, readPart } from '../../../scripts/catalogue';
import { unusedKeys } from './used-keys';

// Two of these type-check the whole app.
vi.setConfig({ testTimeout: 180_000 });

test('every key can reach a player', () => {
  expect(unusedKeys()).toEqual([]);
});

test('a key is found unused even while others with its prefix are used', () => {
  const view = 'features/settings/SettingsScreen.svelte';
  const withoutSlate = readFileSync(`src/${view}`, 'utf8').replace("'slate', ", '');
  expect(unusedKeys({ [view]: withoutSlate })).toContain('settings/set.slate');
});

test.each(PARTS.filter((part) => part !== 'core'))('%s repeats no key of the core', (part) => {
  const core = readPart('en', 'core');
  expect(Object.keys(readPart('en', part)).filter((key) => key in core)).toEqual([]);
});

test('a sentence that lacks a value fails the test that shows it', () => {
  expect(() => t('empty-pit')).toThrow('pit');
});
