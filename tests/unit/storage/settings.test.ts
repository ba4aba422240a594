import { expect, test } from 'vitest';
import { put } from '../../../src/storage/game-storage';
import { memoryStorage } from '../../../src/storage/memory';
import { DEFAULT_SETTINGS, loadSettings, saveSettings } from '../../../src/storage/settings';

test('each change is kept beside the earlier ones', async () => {
  const storage = memoryStorage();
  await saveSettings(storage, { theme: 'dark' });
  await saveSettings(storage, { sound: false });
  expect(await loadSettings(storage)).toEqual({ ...DEFAULT_SETTINGS, theme: 'dark', sound: false });
});

test('one bad value costs no other', async () => {
  const storage = memoryStorage();
  await put(storage, 'settings', { theme: 7, speed: 'fast', newGame: { level: 99 } });
  expect(await loadSettings(storage)).toEqual({ ...DEFAULT_SETTINGS, speed: 'fast' });
});
