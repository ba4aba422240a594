import { describe, expect, test } from 'vitest';
import { GameStore } from '../../../src/state/game-store.svelte';
import { put } from '../../../src/storage/game-storage';
import { memoryStorage } from '../../../src/storage/memory';
import { settle, testApp } from '../../support/fakes';
import { gameOf, recordOf, WHOLE_GAME } from '../../support/games';

async function reopened(storage, ownKey = null) {
  const tab = testApp({ storage });
  await tab.app.start(ownKey);
  return tab;
}

async function started(query = '') {
  const tab = testApp();
  tab.game.startGame(gameOf(query));
  await settle();
  return tab;
}

const savedMoves = async (storage) =>
  (await storage.entries('game:')).map(([, { record }]) => record.moves).sort();

describe('the three central operations', () => {
  test('read, start and move give the game object, with only storage passed in', () => {
    const store = new GameStore(memoryStorage());
    const row = [6, 6, 6, 6, 6, 6, 0];
    expect(store.startGame()).toEqual({ board: [row, row], currentPlayer: 0, gameOver: false });
    const moved = store.makeMove(0).value;
    expect(moved).toEqual({
      board: [[0, 7, 7, 7, 7, 7, 1], row],
      currentPlayer: 0,
      gameOver: false,
    });
    expect(store.getGame()).toEqual(moved);
  });

  test('a refused move changes nothing', async () => {
    const { game } = await started('moves=1');
    const before = game.record;
    const codes = [game.makeMove(0), game.makeMove(6), game.makeMove(1, 1)].map(({ code }) => code);
    expect(codes).toEqual(['empty-pit', 'invalid-pit', 'wrong-player']);
    expect(game.record).toBe(before);
  });
});

describe('undo, redo and resigning', () => {
  test('undo and redo walk the moves, and a new move drops the undone ones', async () => {
    const { game } = await started('moves=123');
    game.undo();
    game.undo();
    game.redo();
    expect(game.record).toMatchObject({ moves: '12', undone: '3' });
    game.makeMove(3);
    game.redo();
    expect(game.record).toMatchObject({ moves: '124', undone: '' });
  });

  test('undo takes back a swap, and the last move of a finished game', async () => {
    const pie = await started('pie=1&moves=2s');
    pie.game.undo();
    expect(pie.game.timeline.swapped).toBe(false);
    const { game } = await started(WHOLE_GAME);
    game.undo();
    await settle();
    expect(game.state).toBe('waiting');
  });

  test('a resignation is final', async () => {
    const { game } = await started('moves=12');
    game.resign(1);
    game.undo();
    game.resign(0);
    expect([game.outcome.winner, game.record.moves, game.getGame().gameOver]).toEqual([
      0,
      '12',
      true,
    ]);
    expect(game.makeMove(0).code).toBe('game-over');
  });
});

describe('saving', () => {
  test('the board stays sowing until the move is written', async () => {
    const { game, storage } = await started();
    storage.hold();
    game.makeMove(0);
    await settle();
    expect(game.state).toBe('sowing');
    storage.release();
    await settle();
    expect(game.state).toBe('waiting');
    expect((await reopened(storage)).game.record).toEqual(game.record);
  });

  test('a new game keeps the old one, unless no move was made in it', async () => {
    const { game, storage } = await started('moves=1');
    game.startGame();
    await settle();
    game.startGame();
    await settle();
    expect(await savedMoves(storage)).toEqual(['', '1']);
  });

  test('play goes on when a write takes over a second, and the notice clears', async () => {
    const { game, storage, clock } = await started();
    storage.hold();
    game.makeMove(0);
    await clock.advance(1000);
    expect([game.state, game.saver.trouble]).toEqual(['waiting', 'unavailable']);
    storage.release();
    await settle();
    expect(game.saver.trouble).toBeNull();
  });

  test('games played while storage is full are all written by a retry', async () => {
    const { app, game, storage } = await started();
    storage.fault = 'QuotaExceededError';
    game.makeMove(0);
    game.startGame(gameOf('moves=2'));
    await settle();
    expect(game.saver.trouble).toBe('full');
    expect(await app.readyToReload()).toBe(false);
    storage.fault = null;
    expect(await app.readyToReload()).toBe(true);
    expect(await savedMoves(storage)).toEqual(['1', '2']);
    expect((await reopened(storage)).game.record.moves).toBe('2');
  });
});

describe('starting up', () => {
  test.each(['fails', 'hangs'])(
    'storage that %s leaves a playable board and a notice',
    async (how) => {
      const { app, game, storage, clock } = testApp();
      if (how === 'fails') storage.fault = 'SecurityError';
      else storage.hold();
      await Promise.all([app.start(null), clock.advance(3000)]);
      expect(game.saver.trouble).toBe('unavailable');
      expect(game.makeMove(0).ok).toBe(true);
    },
  );

  test('a retry opens the game that could not be read at first', async () => {
    const { storage } = await started('moves=1');
    storage.fault = 'UnknownError';
    const { app, game } = await reopened(storage);
    storage.fault = null;
    await app.retryStorage();
    expect([game.record.moves, game.saver.trouble]).toEqual(['1', null]);
  });

  test('an unreadable record is reported and left untouched', async () => {
    const storage = memoryStorage();
    const broken = { record: recordOf('', { moves: '11' }) };
    await storage.update([], () => [
      ['game:k', broken],
      ['current', 'k'],
    ]);
    const { app, game } = await reopened(storage);
    expect(game.blank).toBe(true);
    expect(app.notices.banners.unreadable.text).toContain('Move 2');
    game.startGame();
    await settle();
    expect(await storage.get('game:k')).toEqual(broken);
  });
});

describe('two tabs', () => {
  test('one follows the other', async () => {
    const first = await started();
    const second = await reopened(first.storage);
    first.game.makeMove(0);
    await settle();
    await second.game.refresh();
    expect(second.game.record).toEqual(first.game.record);
  });

  test('a stale tab cannot overwrite newer moves, however many it makes', async () => {
    const first = await started();
    const second = await reopened(first.storage);
    first.game.makeMove(2);
    await settle();
    second.game.makeMove(0);
    second.game.makeMove(1);
    await settle();
    expect(await savedMoves(first.storage)).toEqual(['3']);
    expect(second.game.record.moves).toBe('3');
    expect(second.app.notices.toast.text).toContain('another tab');
  });

  test.each([
    ['only marked a hint', (game) => game.markHelped(), ['123']],
    ['played another move', (game) => game.makeMove(4), ['123', '5']],
  ])('moves made while storage failed are kept when the other tab %s', async (_, act, kept) => {
    const first = await started();
    const second = await reopened(first.storage.inner);
    first.storage.fault = 'QuotaExceededError';
    for (const pit of [0, 1, 2]) first.game.makeMove(pit);
    act(second.game);
    await settle();
    first.storage.fault = null;
    await first.app.retryStorage();
    await settle();
    expect([first.game.record.moves, await savedMoves(first.storage)]).toEqual(['123', kept]);
  });

  test('each keeps its own game, through a reload too', async () => {
    const first = await started('moves=1');
    const second = await reopened(first.storage);
    second.game.startGame(gameOf('moves=2'));
    await settle();
    await first.game.refresh();
    expect(first.game.record.moves).toBe('1');
    expect((await reopened(first.storage, first.game.key)).game.record.moves).toBe('1');
  });

  test('an unplayed game is not discarded once another tab has moved in it', async () => {
    const first = await started();
    const second = await reopened(first.storage);
    second.game.makeMove(0);
    await settle();
    first.game.startGame();
    await settle();
    expect(await savedMoves(first.storage)).toEqual(['', '1']);
  });

  test('a record rewritten in a newer format is not overwritten', async () => {
    const { game, storage } = await started();
    const key = `game:${game.key}`;
    await put(storage, key, { record: { format: 2 } });
    game.makeMove(0);
    await settle();
    expect(await storage.get(key)).toEqual({ record: { format: 2 } });
    expect((await reopened(storage)).game.record.moves).toBe('1');
  });
});
