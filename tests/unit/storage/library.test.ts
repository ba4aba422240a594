import { expect, test, vi } from 'vitest';
import { put } from '../../../src/storage/game-storage';
import { loadGame, saveGames } from '../../../src/storage/games';
import { deleteGame, readShelf } from '../../../src/storage/library';
import { memoryStorage } from '../../../src/storage/memory';
import { recordOf, WHOLE_GAME } from '../../support/games';
import { fixture } from '../../support/vectors';

async function holding(record) {
  const storage = memoryStorage();
  await saveGames(storage, [{ key: 'k', record }]);
  return storage;
}

test('a stored record of format 1 opens whole', async () => {
  const storage = memoryStorage();
  const stored = JSON.parse(fixture('record-format-1.json'));
  await put(storage, 'game:k', stored);
  expect(await loadGame(storage, 'k')).toMatchObject({
    status: 'saved',
    record: stored.record,
    summary: { swapped: true },
  });
});

test('a long library is read in pages, with the first handed over early', async () => {
  const storage = memoryStorage();
  await saveGames(
    storage,
    Array.from({ length: 1001 }, (_, i) => ({ key: String(i), record: recordOf('') })),
  );
  const early = vi.fn();
  const { games } = await readShelf(storage, early);
  expect(new Set(games.map(({ key }) => key)).size).toBe(1001);
  expect(early.mock.calls.map(([shelf]) => shelf.games.length)).toEqual([500]);
});

test.each([
  ['missing', (stored) => delete stored.summary],
  ['damaged', (stored) => stored.summary.cells[6]++],
])('a summary that is %s is rebuilt', async (_, damage) => {
  const storage = await holding(recordOf(WHOLE_GAME));
  const stored = await storage.get('game:k');
  damage(stored);
  await put(storage, 'game:k', stored);
  expect((await readShelf(storage)).games[0].outcome).toEqual({ score: [19, 29], winner: 1 });
});

test('a damaged record is not trusted for its good summary, nor deleted', async () => {
  const storage = await holding(recordOf('moves=12'));
  const stored = await storage.get('game:k');
  stored.record.moves = '11';
  await put(storage, 'game:k', stored);
  expect(await deleteGame(storage, 'k')).toBeNull();
  expect(await readShelf(storage)).toEqual({
    games: [],
    unreadable: [{ key: 'k', value: stored, reason: expect.stringContaining('Move 2') }],
  });
});

test('a deleted game comes back only for a writer that knows it was deleted', async () => {
  const record = recordOf('moves=1');
  const storage = await holding(record);
  expect(await deleteGame(storage, 'k')).toEqual(record);
  expect(await saveGames(storage, [{ key: 'k', record, base: 1 }])).toEqual([
    { status: 'deleted' },
  ]);
  expect((await readShelf(storage)).games).toEqual([]);
  expect(await saveGames(storage, [{ key: 'k', record, base: 'deleted' }])).toEqual([null]);
});
