import { expect, test, vi } from 'vitest';
import { Library } from '../../../src/features/library/library.svelte';
import { afterLinks, otherTab, settle, storedMoves } from '../../support/fakes';

async function watching(tab) {
  const library = new Library(tab);
  library.watch();
  await settle();
  return { library, moves: () => library.games.map(({ record }) => record.moves) };
}

test('another tab’s moves, and a delete, change the list without reading it again', async () => {
  const first = await afterLinks('moves=2', 'moves=3', 'moves=4&resigned=0', 'moves=5');
  const second = await otherTab(first);
  const { library, moves } = await watching(second);
  const reads = vi.spyOn(second.storage, 'entries');
  first.store.open(library.games[2]);
  first.game.play(0);
  await settle();
  expect(moves()).toEqual(['21', '5', '3', '4']);
  await library.delete(library.games[2].key);
  first.game.resign(0);
  await settle();
  expect([moves(), reads.mock.calls]).toEqual([['5', '21', '4'], []]);
});

test('every recent delete can be undone, the last first, from any screen', async () => {
  const tab = await afterLinks('moves=1', 'moves=2&south=Ann', 'moves=3');
  const { library, moves } = await watching(tab);
  const [, ann, oldest] = library.games;
  const deleted = await Promise.all(
    [ann, ann, oldest].map(({ key }) => library.delete(key, () => {})),
  );
  expect([deleted, moves()]).toEqual([[true, false, true], ['3']]);
  await tab.visit('#/settings');
  expect(tab.notices.banners.deleted.text).toContain('1 earlier delete can be undone');
  await tab.notices.banners.deleted.action.run();
  expect(tab.notices.banners.deleted.text).toBe('Game deleted: Ann v Player 2.');
  await tab.notices.banners.deleted.action.run();
  expect([moves(), tab.notices.banners]).toEqual([['3', '2', '1'], {}]);
});

test('undoing a delete brings back moves that had not been saved, and can be tried again', async () => {
  const tab = await afterLinks('moves=1');
  const { game, storage, notices } = tab;
  storage.fault = 'QuotaExceededError';
  game.play(1);
  await settle();
  storage.fault = null;
  await new Library(tab).delete(game.key, () => {});
  storage.fault = 'QuotaExceededError';
  await notices.banners.deleted.action.run();
  expect(notices.toast.text).toBe('The game could not be brought back: storage is full.');
  storage.fault = null;
  await notices.banners.deleted.action.run();
  expect(await storedMoves(tab)).toEqual(['12']);
});

test('a delete that storage refuses says so, and the game stays', async () => {
  const tab = await afterLinks('moves=1&south=Ann');
  const { library } = await watching(tab);
  tab.storage.fault = 'QuotaExceededError';
  expect(await library.delete(tab.game.key)).toBe(false);
  expect(tab.notices.toast.text).toBe('The game could not be deleted: storage is full.');
  expect(await storedMoves(tab)).toEqual(['1']);
});

test('storage that hangs leaves the library usable, with the game in play', async () => {
  const tab = await afterLinks('moves=1');
  const library = new Library(tab);
  tab.storage.hold();
  await Promise.all([library.load(), tab.clock.advance(5000)]);
  expect([library.status, library.games.length]).toEqual(['failed', 1]);
  tab.storage.release();
  await library.load();
  expect(library.status).toBe('complete');
});

test('a delete that is said to have failed does not happen later', async () => {
  const tab = await afterLinks('moves=1');
  tab.storage.hold();
  await Promise.all([new Library(tab).delete(tab.game.key), tab.clock.advance(4000)]);
  expect(tab.notices.toast.text).toContain('could not be deleted');
  tab.storage.release();
  await settle();
  expect(await storedMoves(tab)).toEqual(['1']);
});
