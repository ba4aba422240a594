import { expect, test } from 'vitest';
import { loadBookmarks, saveBookmark } from '../../../src/storage/bookmarks';
import { loadInsights, loadReview, saveReview } from '../../../src/storage/reviews';
import { afterLinks, faultyStorage, put } from '../../support/fakes';

test('a review goes with its game, and one that cannot be read is no review', async () => {
  const { storage, games, game } = await afterLinks('moves=1');
  const { key } = game;
  const [found, summary] = [
    { moves: '1', analyses: [undefined, []] },
    { moves: '1', isWhole: true, accuracy: [90, null], faults: [] },
  ];
  await saveReview(storage, key, found, summary);
  await put(storage, 'insight:junk', 1);
  expect([await loadReview(storage, key), [...(await loadInsights(storage))]]).toEqual([
    found,
    [[key, summary]],
  ]);
  await games.delete(key);
  expect([await loadReview(storage, key), (await loadInsights(storage)).size]).toEqual([
    undefined,
    0,
  ]);
  storage.fault = 'UnknownError';
  await saveReview(storage, key, found);
  expect([await loadReview(storage, key), (await loadInsights(storage)).size]).toEqual([
    undefined,
    0,
  ]);
});

test('the latest twenty bookmarks are kept, and storage that fails holds none', async () => {
  const storage = faultyStorage();
  const at = (source) => ({ source, moves: '2', notes: '', path: '2', order: 1 });
  const sources = async () => (await loadBookmarks(storage)).map(({ source }) => source);
  await put(storage, 'bookmarks', [7, at('old')]);
  expect(await sources()).toEqual(['old']);
  for (let i = 0; i < 20; i++) await saveBookmark(storage, at(`b${i}`));
  await saveBookmark(storage, at('b3'));
  expect((await sources()).slice(0, 2).concat((await sources()).length)).toEqual(['b3', 'b19', 20]);
  storage.fault = 'UnknownError';
  await saveBookmark(storage, at('lost'));
  expect(await sources()).toEqual([]);
});
