import { expect, test } from 'vitest';
import {
  DEFAULT_SETTINGS,
  importSettings,
  loadSettings,
  saveSettings,
} from '../../../src/storage/settings';
import { put } from '../../support/fakes';
import { memoryStorage } from '../../support/memory-storage';

test('each change is kept beside the earlier ones', async () => {
  const storage = memoryStorage();
  await saveSettings(storage, { theme: 'dark' });
  await saveSettings(storage, { sound: false });
  expect(await loadSettings(storage)).toEqual({ theme: 'dark', sound: false });
});

test('one bad value costs no other', async () => {
  const storage = memoryStorage();
  await put(storage, 'settings', { theme: 7, speed: 'fast', newGame: { level: 99 } });
  expect(await loadSettings(storage)).toEqual({ speed: 'fast' });
});

test('a later backup’s settings replace an earlier one’s, but never a choice made here', async () => {
  const storage = memoryStorage();
  await saveSettings(storage, { speed: 'slow' });
  await importSettings(storage, { ...DEFAULT_SETTINGS, theme: 'dark', lastBackupAt: 5 });
  await importSettings(storage, { theme: 'light', speed: 'fast' });
  expect(await loadSettings(storage)).toMatchObject({
    theme: 'light',
    speed: 'slow',
    lastBackupAt: null,
  });
});
