import { describe, expect, test } from 'vitest';
import { Help } from '../../../src/features/study/help.svelte';
import { DEFAULT_GAME } from '../../../src/game/record';
import { afterLinks, otherTab, put, settle, storedMoves, testApp } from '../../support/fakes';
import { gameOf, played, recordOf, WHOLE_GAME } from '../../support/games';

async function started(query = '') {
  const tab = testApp();
  tab.store.start(gameOf(query));
  await settle();
  return tab;
}

/** Two tabs on one game, the first of which hears nothing. */
async function staleAndFresh(query) {
  const stale = await started(query);
  stale.tabs.asleep = true;
  return [stale, await otherTab(stale)];
}

describe('who may move', () => {
  test('a refused move changes nothing', async () => {
    const { game } = await started('moves=1');
    const before = game.record;
    const codes = [game.play(0), game.play(6), game.play(1, 1)].map(({ code }) => code);
    expect(codes).toEqual(['empty-pit', 'invalid-pit', 'wrong-player']);
    expect(game.record).toBe(before);
  });

  test('a friend’s turn can be neither played, hinted nor undone, until the game is made local', async () => {
    const { game, store } = await started('side=0&moves=23');
    expect(game.canUndo).toBe(false);
    game.play(0);
    game.askForHint();
    game.resign(1);
    expect([game.play(0).code, game.hint, game.canUndo]).toEqual(['turn.link', null, true]);
    store.setVisiting(game, true);
    expect(game.play(0).ok).toBe(true);
  });
});

test('a friend’s undone move cannot be redone here', async () => {
  const { game, visit } = await afterLinks('id=x&moves=32');
  game.undo();
  await visit('#/open?id=x&moves=3&side=0');
  game.redo();
  expect(game.record).toMatchObject({ moves: '3', players: [{}, { kind: 'friend' }] });
});

test('analysing a game that is not on the board helps it too, and leaves the board alone', async () => {
  const tab = await afterLinks('id=x&moves=1&computer=1:1', 'moves=2');
  new Help(tab.store, (await tab.games.withId('x')).games).agreeTo(played('moves=1'));
  await settle();
  expect((await tab.games.withId('x')).games[0].record.players[0].helped).toBe(true);
  expect((await otherTab(tab)).game.record).toMatchObject({
    moves: '2',
    players: [{ helped: false }, {}],
  });
});

describe('undo, redo and resigning', () => {
  test('undo and redo walk the moves, and a new move drops the undone ones', async () => {
    const { game } = await started('moves=123');
    game.undo();
    game.undo();
    game.redo();
    expect(game.record).toMatchObject({ moves: '12', undone: '3' });
    game.play(3);
    game.redo();
    expect(game.record).toMatchObject({ moves: '124', undone: '' });
  });

  test('undo takes back a swap', async () => {
    const pie = await started('pie=1&moves=2s');
    pie.game.undo();
    expect(pie.game.timeline.swapped).toBe(false);
  });

  test('undo after the end plays on in a copy, and redo returns to the game that was won', async () => {
    const tab = await started(`${WHOLE_GAME}&computer=0:1`);
    const { game, games } = tab;
    const { key, record } = game;
    game.undo();
    await settle();
    expect([game.state, game.key === key]).toEqual(['waiting', false]);
    expect((await games.load(key)).record).toEqual(record);

    const reloaded = await otherTab(tab, { tabs: tab.tabs.openTab(game.key) });
    reloaded.game.redo();
    await settle();
    expect([reloaded.game.key, reloaded.game.record]).toEqual([key, record]);
    expect(await storedMoves(tab)).toEqual([record.moves]);
  });

  test('a copy that ends otherwise is a helped game of its own, outside the match', async () => {
    const tab = testApp();
    const match = { id: 'm', bestOf: 3, wins: [0, 0], draws: 0 };
    tab.store.start({ ...gameOf('board=1,1,0,0,1,0&moves=21'), match });
    const { game } = tab;
    game.undo();
    game.undo();
    while (!game.over) game.play(game.timeline.variant.legalPits(game.timeline.position)[0]);
    await settle();
    expect(game.record).toMatchObject({ match: null, players: [{ helped: true }, {}] });
    expect([game.over, (await storedMoves(tab)).length]).toEqual([true, 2]);
  });

  test('the end of a game by link cannot be taken back', async () => {
    const { game } = await started('board=0,1,0,1,1,0&side=0');
    game.play(1);
    expect([game.over, game.canUndo]).toEqual([true, false]);
  });

  test('a resignation is final', async () => {
    const { game } = await started('moves=12');
    game.resign(1);
    game.undo();
    game.resign(0);
    expect([game.outcome.winner, game.record.moves, game.over]).toEqual([0, '12', true]);
    expect(game.play(0).code).toBe('game-over');
  });
});

describe('saving', () => {
  test('the board stays sowing until the move is written', async () => {
    const tab = await started();
    const { game, storage } = tab;
    storage.hold();
    game.play(0);
    await settle();
    expect(game.state).toBe('sowing');
    storage.release();
    await settle();
    expect(game.state).toBe('waiting');
    expect((await otherTab(tab)).game.record.moves).toBe('1');
  });

  test('a new game keeps the old one, unless no move was made in it and nobody was invited', async () => {
    const tab = await started('moves=1');
    for (const query of ['side=1', '', '']) {
      tab.store.start(gameOf(query));
      await settle();
    }
    expect(await storedMoves(tab)).toEqual(['', '', '1']);
  });

  test('play goes on when a write takes over a second, and the notice clears', async () => {
    const tab = await started();
    const { game, storage, clock } = tab;
    storage.hold();
    game.play(0);
    await clock.advance(1000);
    expect([game.state, tab.games.trouble]).toEqual(['waiting', 'unavailable']);
    storage.release();
    await settle();
    expect(tab.games.trouble).toBeNull();
  });

  test('games played while storage is full are all written by a retry', async () => {
    const tab = await started();
    const { game, storage } = tab;
    storage.fault = 'QuotaExceededError';
    game.play(0);
    tab.store.start(gameOf('moves=2'));
    await settle();
    expect(tab.games.trouble).toBe('full');
    expect(await tab.canReload()).toBe(false);
    storage.fault = null;
    expect(await tab.canReload()).toBe(true);
    expect(await storedMoves(tab)).toEqual(['1', '2']);
    expect((await otherTab(tab)).game.record.moves).toBe('2');
  });
});

test('a game that is discarded while its write stalls is not left behind', async () => {
  const tab = testApp();
  tab.storage.hold();
  for (const query of ['', 'moves=1']) {
    tab.store.start(gameOf(query));
    await settle();
  }
  tab.storage.release();
  await settle();
  expect(await storedMoves(tab)).toEqual(['1']);
});

test('a game that is saved does not hold up a reload when storage then fails', async () => {
  const { storage, games, canReload } = await started('moves=1');
  storage.fault = 'UnknownError';
  expect([await canReload(), games.trouble]).toEqual([true, null]);
});

describe('starting up', () => {
  test('storage that can be read but is full keeps its notice', async () => {
    const { app, store, games, storage } = testApp();
    storage.fault = 'QuotaExceededError';
    store.start(DEFAULT_GAME);
    await settle();
    await app.load();
    expect(games.trouble).toBe('full');
  });

  test('a deleted game gives way to the last one played', async () => {
    const tab = await afterLinks('moves=1');
    const { key } = tab.game;
    await tab.visit('#/open?moves=2');
    await tab.games.delete(key);
    expect((await otherTab(tab, { tabs: tab.tabs.openTab(key) })).game.record.moves).toBe('2');
  });

  test.each(['fails', 'hangs'])(
    'storage that %s leaves a playable board and a notice',
    async (how) => {
      const tab = testApp();
      const { app, game, storage, clock } = tab;
      if (how === 'fails') storage.fault = 'SecurityError';
      else storage.hold();
      await Promise.all([app.load(), clock.advance(3000)]);
      expect(tab.games.trouble).toBe('unavailable');
      tab.store.start(DEFAULT_GAME);
      expect(game.play(0).ok).toBe(true);
    },
  );

  test('a retry opens the game that could not be read at first', async () => {
    const first = await started('moves=1');
    const { storage } = first;
    storage.fault = 'UnknownError';
    const tab = await otherTab(first, { storage });
    const { app, game } = tab;
    storage.fault = null;
    await app.retryStorage();
    expect([game.record.moves, tab.games.trouble]).toEqual(['1', null]);
  });

  test('an unreadable record is reported and left untouched', async () => {
    const { storage, app, store, notices } = testApp();
    const broken = { record: recordOf('', { moves: '11' }) };
    await storage.update([], () => [
      ['game:k', broken],
      ['current', 'k'],
    ]);
    await app.load();
    await settle();
    expect(store.current).toBeNull();
    expect(notices.banners.unreadable.text).toMatch(/set aside.*Move 2/);
    store.start(DEFAULT_GAME);
    await settle();
    expect(await storage.get('game:k')).toEqual(broken);
  });
});

describe('two tabs', () => {
  test('one follows the other', async () => {
    const first = await started();
    const second = await otherTab(first);
    first.game.play(0);
    await settle();
    expect(second.game.record).toMatchObject({ moves: '1', order: first.game.record.order });
  });

  test('a stale tab cannot overwrite newer moves, however many it makes', async () => {
    const [stale, fresh] = await staleAndFresh();
    fresh.game.play(2);
    await settle();
    stale.game.play(0);
    stale.game.play(1);
    await settle();
    expect([await storedMoves(fresh), stale.game.record.moves]).toEqual([['3'], '3']);
    expect(stale.notices.toast.text).toContain('another tab');
  });

  describe.each([
    ['failed', (storage) => (storage.fault = 'QuotaExceededError')],
    ['stalled', (storage) => storage.hold()],
  ])('eight moves made while writes %s', (_, spoil) => {
    const EIGHT = '36416512';
    test.each([
      ['took a hint', ({ game, store }) => store.markHelped(game), [EIGHT]],
      ['played another move', ({ game }) => game.play(4), [EIGHT, '5']],
      ['deleted the game', ({ game, games }) => games.delete(game.key), [EIGHT]],
    ])('are kept when the other tab %s', async (_, act, kept) => {
      const first = await started();
      const second = await otherTab(first);
      spoil(first.storage);
      for (const pit of EIGHT) {
        first.game.play(pit - 1);
        await first.clock.advance(1000);
      }
      await act(second);
      await settle();
      first.storage.fault = null;
      first.storage.release();
      await first.app.retryStorage();
      await settle();
      expect([first.game.record.moves, await storedMoves(first)]).toEqual([EIGHT, kept]);
      expect((await otherTab(first)).game.record.moves).toBe(EIGHT);
    });
  });

  test('a stale tab cannot bring back a deleted game', async () => {
    const [stale, fresh] = await staleAndFresh('moves=1');
    await fresh.games.delete(fresh.game.key);
    stale.game.play(1);
    await settle();
    expect([stale.store.current, await storedMoves(stale)]).toEqual([null, []]);
    expect(stale.notices.toast.text).toContain('deleted in another tab');
  });

  test('each keeps its own game, through a reload too', async () => {
    const first = await started('moves=1');
    (await otherTab(first)).store.start(gameOf('moves=2'));
    await settle();
    const reloaded = await otherTab(first, { tabs: first.tabs.openTab(first.game.key) });
    expect([first.game.record.moves, reloaded.game.record.moves]).toEqual(['1', '1']);
  });

  test('an unplayed game is not discarded once another tab has moved in it', async () => {
    const [stale, fresh] = await staleAndFresh();
    fresh.game.play(0);
    await settle();
    stale.store.start(DEFAULT_GAME);
    await settle();
    expect(await storedMoves(stale)).toEqual(['', '1']);
  });

  test('a look at a tab whose unplayed game was discarded does not bring that back', async () => {
    const first = await started();
    const second = await otherTab(first);
    first.store.start(gameOf('moves=1'));
    await settle();
    await second.games.wake();
    expect(await storedMoves(first)).toEqual(['1']);
  });

  test('a record rewritten in a newer format is not overwritten', async () => {
    const tab = await started();
    const key = `game:${tab.game.key}`;
    await put(tab.storage, key, { record: { format: 4 } });
    tab.game.play(0);
    await settle();
    expect(await tab.storage.get(key)).toEqual({ record: { format: 4 } });
    expect((await otherTab(tab)).game.record.moves).toBe('1');
  });
});

test.each([
  ['computer=1:1&moves=1', 'moves=1', [true, false]],
  ['moves=1', 'moves=1', [true, true]],
  ['side=1&moves=1', 'moves=1', [false, true]],
  ['moves=1', 'moves=123', [true, true]],
  ['moves=3', 'moves=3641651262', [false, false]],
  ['', 'moves=1', [false, false]],
  ['board=1,2,0,2,1,0', 'board=1,2,0,2,1,0', [true, true]],
  ['moves=1', 'moves=2', [false, false]],
  ['moves=1', 'moves=1&rule=no-capture', [false, false]],
  ['moves=1&resigned=0', 'moves=1', [false, false]],
])(
  'with %s in play, analysing %s helps %j, and does not re-date it',
  async (query, shown, helped) => {
    const { game, store, clock } = await started(query);
    const { updatedAt } = game.record;
    await clock.advance(1000);
    const help = new Help(store, []);
    expect(help.gamesHelpedBy(played(shown)).length).toBe(Number(helped.includes(true)));
    expect(game.record.players.some((each) => each.helped)).toBe(false);
    help.agreeTo(played(shown));
    expect(game.record).toMatchObject({
      updatedAt,
      players: helped.map((each) => ({ helped: each })),
    });
  },
);
