import { expect, test } from 'vitest';
import { memoryStorage } from '../../../src/storage/memory';
import { addProgress, loadProgress } from '../../../src/storage/progress';

test('progress only grows, and junk is left out', async () => {
  const storage = memoryStorage();
  for (const done of [['lesson:a'], ['puzzle:b', 'lesson:a', 7, 'x'.repeat(65)], 'junk'])
    await addProgress(storage, done);
  expect(await loadProgress(storage)).toEqual(['lesson:a', 'puzzle:b']);
});
