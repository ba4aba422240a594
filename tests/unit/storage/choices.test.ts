import { expect, test } from 'vitest';
import { addProgress, loadProgress } from '../../../src/storage/progress';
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

test('progress only grows, and junk is left out', async () => {
  const storage = memoryStorage();
  for (const done of [['lesson:a'], ['puzzle:b', 'lesson:a', 7, 'x'.repeat(65)], 'junk']) {
    await addProgress(storage, done);
  }
  expect(await loadProgress(storage)).toEqual({ done: ['lesson:a', 'puzzle:b'] });
});

test('progress in a newer form is kept, and ours goes beside it', async () => {
  const [storage, newer] = [memoryStorage(), { format: 2, lessons: {} }];
  await put(storage, 'progress', newer);
  await addProgress(storage, ['lesson:a']);
  expect(await loadProgress(storage)).toEqual({ done: ['lesson:a'], unreadable: newer });
});

test('entries of a newer form in the list are kept too', async () => {
  const storage = memoryStorage();
  await put(storage, 'progress', [{ puzzle: 1 }, 'x'.repeat(99)]);
  await addProgress(storage, ['lesson:a']);
  expect(await storage.get('progress')).toEqual([{ puzzle: 1 }, 'x'.repeat(99), 'lesson:a']);
});
