import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/game/random';
import { saveGames } from '../../../src/storage/games';
import { importGames } from '../../../src/storage/import-games';
import { readShelf } from '../../../src/storage/library';
import { memoryStorage } from '../../../src/storage/memory';
import { recordOf } from '../../support/games';

const version = (moves) => recordOf(`id=x&moves=${moves}`);

async function libraryOf(versions) {
  const storage = memoryStorage();
  const random = seededRandom(1);
  await saveGames(
    storage,
    versions.map((moves, i) => ({ key: `k${i}`, record: version(moves) })),
  );
  const games = async () => (await readShelf(storage)).games;
  return {
    storage,
    games,
    moves: async () => (await games()).map(({ record }) => record.moves).sort(),
    take: async (values, saved) =>
      importGames(values, saved ?? (await games()), { storage, random, onprogress() {} }),
  };
}

test.each([
  [[], ['1', '12'], ['1', '12'], [2, 0, 0]],
  [['1'], ['12'], ['12'], [0, 1, 0]],
  [['12'], ['1', '12'], ['12'], [0, 0, 2]],
  [['12'], ['13'], ['12', '13'], [1, 0, 0]],
  [['1'], ['12', '123'], ['12', '123'], [1, 1, 0]],
  [['1'], ['12', '1'], ['1', '12'], [1, 0, 1]],
])(
  'saved %j and imported %j leave %j',
  async (saved, imported, left, [added, continued, alreadyThere]) => {
    const library = await libraryOf(saved);
    expect(await library.take(imported.map(version))).toEqual({
      added,
      continued,
      alreadyThere,
      unreadable: [],
    });
    expect(await library.moves()).toEqual(left);
  },
);

test('an unreadable game is reported by its place, and spoils no other', async () => {
  const report = await (await libraryOf([])).take([version('1'), { format: 5 }]);
  expect(report).toMatchObject({
    added: 1,
    unreadable: [{ place: 2, reason: expect.stringContaining('newer') }],
  });
});

test('a game that another tab changes during the import is not overwritten', async () => {
  const library = await libraryOf(['1']);
  const before = await library.games();
  await saveGames(library.storage, [
    { key: 'k0', record: { ...version('13'), revision: 2 }, base: 1 },
  ]);
  expect(await library.take([version('12')], before)).toMatchObject({ added: 1, continued: 0 });
  expect(await library.moves()).toEqual(['12', '13']);
});

test('an import loses no move, and a second one changes nothing', async () => {
  const versions = fc.array(fc.constantFrom('', '1', '12', '13', '123', '124', '2'), {
    maxLength: 4,
  });
  await fc.assert(
    fc.asyncProperty(versions, versions, async (saved, imported) => {
      const library = await libraryOf(saved);
      await library.take(imported.map(version));
      const [once, left] = [await library.games(), await library.moves()];
      for (const moves of [...saved, ...imported])
        expect(left.some((kept) => kept.startsWith(moves))).toBe(true);
      expect((await library.take(imported.map(version))).alreadyThere).toBe(imported.length);
      expect(await library.games()).toEqual(once);
    }),
    { numRuns: 400 },
  );
});
