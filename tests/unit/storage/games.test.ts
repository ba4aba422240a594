import { describe, expect, test, vi } from 'vitest';
import { inLibraryOrder } from '../../../src/features/library/library.svelte';
import { standingOf } from '../../../src/game/standings';
import { outcomeOf } from '../../../src/game/timeline';
import { afterLinks, otherTab, put, settle, storedMoves, testApp } from '../../support/fakes';
import { recordOf, WHOLE_GAME } from '../../support/games';
import { fixture } from '../../support/vectors';

const edit = (key, query) => ({ key, record: recordOf(query), base: null });

async function holding(...queries) {
  const tab = testApp();
  await tab.games.saveAll(queries.map((query, i) => edit(`k${i}`, query)));
  return tab;
}

const keysOf = ({ games }) => games.map(({ key }) => key).sort();

describe('what an earlier release stored', () => {
  const OLD = JSON.parse(fixture('record-format-1.json'));

  test('opens whole, is indexed by the first look-up, and stays in its format until it changes', async () => {
    const { games, storage } = testApp();
    await put(storage, 'game:k', OLD);
    const { moves, undone, id } = OLD.record;
    expect((await games.withId(id)).games).toMatchObject([
      { key: 'k', record: { moves, undone }, summary: { swapped: true } },
    ]);
    await settle();
    expect((await storage.get('game:k')).record).toEqual(OLD.record);
    expect(await storage.entries('id:')).toEqual([[`id:${id}:k`, true]]);
    expect(await games.load('k')).not.toHaveProperty('stale');
  });

  test('is left alone if it is deleted while being indexed, or if indexing fails', async () => {
    const { games, storage } = testApp();
    await put(storage, 'game:k', OLD);
    storage.fault = 'QuotaExceededError';
    await games.list();
    await settle();
    expect(await storage.get('game:k')).toEqual(OLD);
    const { update } = storage.inner;
    storage.update = (keys, change) =>
      put({ update }, 'game:k', { deleted: true }).then(() => update(keys, change));
    await games.list();
    await settle();
    expect(await storage.entries('id:')).toEqual([]);
  });
});

test('a look-up by id reads only a few games of many', async () => {
  const { games, storage } = await holding(
    ...Array(100).fill('id=other'),
    'id=x',
    'id=x-2',
    'id=x&moves=1',
  );
  await games.list();
  await settle();
  const entries = vi.spyOn(storage, 'entries');
  expect(keysOf(await games.withId('x'))).toEqual(['k100', 'k102']);
  const read = await Promise.all(entries.mock.results.map(({ value }) => value));
  expect(read.flat().length).toBeLessThan(30);
});

test('a long library is read in pages, with the first handed over early', async () => {
  const { games } = await holding(...Array(1001).fill(''));
  const early = vi.fn();
  expect(new Set(keysOf(await games.list(undefined, early))).size).toBe(1001);
  expect(early.mock.calls.map(([listing]) => listing.games.length)).toEqual([500]);
  expect(await games.list(AbortSignal.abort())).toMatchObject({ games: [], failed: true });
});

test.each([
  ['missing', (stored) => delete stored.summary],
  ['damaged', (stored) => stored.summary.position.cells[6]++],
])('a summary that is %s is rebuilt', async (_, damage) => {
  const { games, storage } = await holding(WHOLE_GAME);
  const stored = await storage.get('game:k0');
  damage(stored);
  await put(storage, 'game:k0', stored);
  expect(outcomeOf((await games.load('k0')).summary, null)).toEqual({ score: [19, 29], winner: 1 });
});

test('a damaged record is not trusted for its good summary, nor deleted', async () => {
  const { games, storage } = await holding('moves=12');
  const stored = await storage.get('game:k0');
  stored.record.moves = '11';
  await put(storage, 'game:k0', stored);
  expect(await games.delete('k0')).toBeUndefined();
  expect(await games.list()).toMatchObject({
    games: [],
    unreadable: [{ key: 'k0', value: stored, reason: { code: 'illegal-move' } }],
  });
});

test('a delete leaves a marker and no index, happens once, and is undone once', async () => {
  const { games, storage } = await holding('moves=1');
  const deleted = await games.delete('k0');
  expect(await games.delete('k0')).toBeUndefined();
  expect([await storage.get('game:k0'), await storage.entries('id:')]).toEqual([
    { deleted: true },
    [],
  ]);
  await games.undelete(deleted);
  await games.undelete(edit('k0', 'moves=2'));
  expect((await games.withId('test')).games).toMatchObject([{ record: deleted.record }]);
});

test('a game that storage never took can be deleted', async () => {
  const { games, game, store, storage } = testApp();
  storage.fault = 'UnknownError';
  store.start(recordOf('moves=1'));
  await settle();
  storage.fault = null;
  expect(await games.delete(game.key)).toMatchObject({ record: { moves: '1' } });
  expect([store.current, (await games.list()).games]).toEqual([null, []]);
});

test('moves made while a write is finishing are written after it', async () => {
  const tab = await afterLinks('');
  const { game, storage } = tab;
  const { update } = storage;
  storage.update = (...args) => (
    (storage.update = update),
    update(...args).then(() => game.play(1))
  );
  game.play(0);
  await settle();
  expect([game.record.moves, await storedMoves(tab)]).toEqual(['12', ['12']]);
});

describe('hearing of other tabs', () => {
  async function listening() {
    const first = await holding('', '');
    const second = await otherTab(first);
    const heard = [];
    second.games.watch((changes) => heard.push(changes === 'all' ? changes : changes[0].slot.key));
    return { first, second, heard };
  }

  test('one write is heard of as that game, and many as all', async () => {
    const { first, heard } = await listening();
    await first.games.delete('k1');
    await first.games.saveAll([edit('a', ''), edit('b', '')]);
    await settle();
    expect(heard.toSorted()).toEqual(['all', 'k1']);
  });

  test.each([
    ['waking', ({ second }) => second.games.wake()],
    ['the next news', ({ first }) => first.games.delete('k0')],
    ['its own next write', ({ second }) => second.games.delete('k0')],
  ])('a write that was missed is noticed on %s', async (_, act) => {
    const context = await listening();
    await context.second.games.wake();
    context.second.tabs.asleep = true;
    await context.first.games.delete('k1');
    context.second.tabs.asleep = false;
    expect(context.heard).toEqual([]);
    await act(context);
    await settle();
    expect(context.heard).toContain('all');
  });

  test('news that storage cannot follow up is dropped', async () => {
    const { first, second, heard } = await listening();
    second.storage.fault = 'UnknownError';
    await first.games.delete('k1');
    await second.games.wake();
    expect(heard).toEqual([]);
  });
});

test.each([Date.UTC(2020, 0), Date.UTC(1960, 0)])(
  'with the clock set back to %i, a game is readable and still comes last',
  async (time) => {
    const first = await afterLinks(`${WHOLE_GAME}&south=Ann&side=0`);
    await first.visit('#/open?');
    const later = await otherTab(first);
    later.clock.set(time);
    await later.visit('#/open?south=Ann&resigned=1&side=0');
    const { games, unreadable } = await later.games.list();
    expect([games[0].record.updatedAt, unreadable]).toEqual([time, []]);
    const { people } = later;
    expect(standingOf(inLibraryOrder(games), people.current.id, people)).toMatchObject({
      losses: 1,
      streak: 1,
    });
  },
);
