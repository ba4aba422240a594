import 'fake-indexeddb/auto';
import { describe, expect, test, vi } from 'vitest';
import { indexedDbStorage } from '../../../src/storage/indexed-db';
import { put } from '../../support/fakes';
import { memoryStorage } from '../../support/memory-storage';

let databases = 0;
const newDatabase = () => indexedDbStorage(`test-${databases++}`);

describe.each([
  ['memory', memoryStorage],
  ['IndexedDB', newDatabase],
])('%s storage', (_, create) => {
  test('gives back a copy of what was put, and nothing for an unknown key', async () => {
    const storage = create();
    const value = { cells: [1] };
    await put(storage, 'a', value);
    value.cells.push(2);
    (await storage.get('a')).cells.push(3);
    expect(await storage.get('a')).toEqual({ cells: [1] });
    expect(await storage.get('b')).toBeUndefined();
  });

  test('lists the entries under a prefix in key order', async () => {
    const storage = create();
    await storage.update([], () => [
      ['g:2', 2],
      ['h:0', 0],
      ['g:1', 1],
      ['g', 9],
    ]);
    expect(await storage.entries('g:')).toEqual([
      ['g:1', 1],
      ['g:2', 2],
    ]);
  });

  test('lists a page of entries', async () => {
    const storage = create();
    await storage.update([], () => [1, 2, 3].map((n) => [`g:${n}`, n]));
    expect(await storage.entries('g:', { after: 'g:1', limit: 1 })).toEqual([['g:2', 2]]);
  });

  test('removes an entry whose value is undefined', async () => {
    const storage = create();
    await put(storage, 'a', 1);
    await put(storage, 'a', undefined);
    expect(await storage.entries('a')).toEqual([]);
  });

  test('loses none of many updates made at once', async () => {
    const storage = create();
    const count = () =>
      storage.update(['a', 'b'], ([a = 0, b = 0]) => [
        ['a', a + 1],
        ['b', b + 2],
      ]);
    await Promise.all(Array.from({ length: 50 }, count));
    expect([await storage.get('a'), await storage.get('b')]).toEqual([50, 100]);
  });

  test('writes nothing when a part of an update fails', async () => {
    const storage = create();
    await expect(
      storage.update(['a'], () => [
        ['a', 1],
        ['b', () => {}],
      ]),
    ).rejects.toMatchObject({ name: 'DataCloneError' });
    expect(await storage.get('a')).toBeUndefined();
  });
});

test('IndexedDB storage connects again after its connection closes without a word', async () => {
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  const storage = newDatabase();
  await put(storage, 'a', 1);
  transaction.mock.contexts[0].close();
  expect(await storage.get('a')).toBe(1);
});
