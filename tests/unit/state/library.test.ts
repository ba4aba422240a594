import { describe, expect, test } from 'vitest';
import { Library } from '../../../src/state/library.svelte';
import { backUp, importBackup } from '../../../src/state/transfer';
import { put } from '../../../src/storage/game-storage';
import { settle, testApp } from '../../support/fakes';
import { WHOLE_GAME } from '../../support/games';

async function visited(...queries) {
  const context = testApp();
  for (const query of queries) await context.app.visit(`#/open?${query}`);
  const library = new Library(context.app);
  await library.load();
  return { ...context, library, moves: library.games.map(({ record }) => record.moves).sort() };
}

describe('links with an id', () => {
  test.each([
    ['12', ['12'], '12', undefined],
    ['123', ['123'], '123', undefined],
    ['1', ['12'], '12', 'older one'],
    ['13', ['12', '13'], '13', 'separate game'],
  ])('after 12, a link with %s leaves %j', async (moves, left, opened, said) => {
    const context = await visited('id=x&moves=12', `id=x&moves=${moves}`);
    expect([context.moves, context.game.record.moves, context.game.record.id]).toEqual([
      left,
      opened,
      'x',
    ]);
    expect(context.app.notices.banners.link?.text).toEqual(said && expect.stringContaining(said));
  });

  test('the receiver watches the moves they missed, from their own side', async () => {
    const { app, game } = await visited();
    app.preferences.systemReducesMotion = false;
    await app.visit('#/open?id=x&side=1&moves=12');
    expect([game.record.near, game.playback.timeline.steps.length]).toEqual([1, 0]);
    game.makeMove(2);
    await app.visit('#/open?id=x&side=1&moves=1234');
    expect([game.playback.busy, game.playback.timeline.steps.length]).toEqual([true, 3]);
  });

  test('a link’s side becomes the near one, unless the link is older', async () => {
    const { game } = await visited('id=x&side=0&moves=2', 'id=x&side=1&moves=2', 'id=x&side=0');
    expect(game.record.near).toBe(1);
  });

  test('they continue the game in play even when the library cannot be read', async () => {
    const { app, game, storage } = await visited('id=x&moves=1');
    const { key } = game;
    storage.fault = 'UnknownError';
    await app.visit('#/open?id=x&moves=12');
    expect([game.key, game.record.moves]).toEqual([key, '12']);
  });

  test('one link opened in two tabs at once is one game', async () => {
    const { app, storage, library } = await visited();
    await Promise.all(
      [app, testApp({ storage }).app].map((tab) => tab.visit('#/open?id=x&moves=1')),
    );
    expect((await library.load()).games).toHaveLength(1);
  });

  test('they merge with games that storage has not taken', async () => {
    const { app, game, storage } = await visited();
    storage.fault = 'UnknownError';
    for (const moves of ['1', '12']) await app.visit(`#/open?id=x&moves=${moves}`);
    expect(game.saver.unsaved.map(({ record }) => record.moves)).toEqual(['12']);
  });
});

test('a stale tab cannot bring back a deleted game', async () => {
  const { library, storage } = await visited('moves=1');
  const stale = testApp({ storage });
  await stale.app.start(null);
  await library.delete(library.games[0]);
  stale.game.makeMove(1);
  await settle();
  expect([stale.game.blank, (await library.load()).games]).toEqual([true, []]);
});

test('undoing a delete brings back moves that had not been saved', async () => {
  const { app, game, library, storage } = await visited('moves=1');
  storage.fault = 'QuotaExceededError';
  game.makeMove(1);
  await settle();
  const { update } = storage;
  // There is room for the small marker, but not for the game.
  storage.update = (keys, change) =>
    (change([undefined])[0][1].deleted ? storage.inner.update : update)(keys, change);
  await library.delete(library.games[0]);
  Object.assign(storage, { update, fault: null });
  await app.notices.banners.deleted.action.run();
  expect(game.record.moves).toBe('12');
});

test('a delete that storage refuses says so, and the game stays', async () => {
  const { app, library, storage } = await visited('moves=1');
  storage.fault = 'QuotaExceededError';
  expect(await library.delete(library.games[0])).toBe(false);
  expect([app.notices.toast.text, app.game.blank]).toEqual([
    'The game could not be deleted: storage is full.',
    false,
  ]);
});

test('storage that hangs leaves the library usable', async () => {
  const { app, storage, clock } = testApp();
  const library = new Library(app);
  storage.hold();
  await Promise.all([library.load(), clock.advance(5000)]);
  expect(library.status).toBe('failed');
  storage.release();
  await settle();
  expect(library.status).toBe('complete');
});

describe('backups', () => {
  test('move games and settings to an empty browser', async () => {
    const from = await visited(WHOLE_GAME, 'south=%3Cb%3E😀&pie=1&moves=2s');
    await from.app.changeSettings({ theme: 'dark' });
    const to = await visited();
    const report = await importBackup(
      to.app,
      to.library,
      await backUp(from.app, from.library),
      () => {},
    );
    expect(report.value.added).toBe(2);
    expect(to.library.games.map(({ record }) => record)).toEqual(
      from.library.games.map(({ record }) => record),
    );
    expect(to.app.preferences.values).toMatchObject({ theme: 'dark', lastBackupAt: null });
  });

  test.each(['QuotaExceededError', 'UnknownError'])(
    'include the unsaved game after %s',
    async (fault) => {
      const { app, game, library, storage } = await visited('moves=1');
      storage.fault = fault;
      game.makeMove(1);
      const file = await backUp(app, library);
      expect(JSON.parse(await file.text()).games).toMatchObject([{ moves: '12' }]);
      expect((await importBackup(app, library, file, () => {})).message).toContain(
        'The import stopped',
      );
    },
  );

  test('imported twice at once, add each game once', async () => {
    const from = await visited('moves=1');
    const file = await backUp(from.app, from.library);
    const { app, library } = await visited();
    await Promise.all([1, 2].map(() => importBackup(app, library, file, () => {})));
    expect(library.games).toHaveLength(1);
  });

  test('include what cannot be read', async () => {
    const { app, library, storage } = await visited('moves=1');
    await put(storage, 'game:bad', { record: { format: 7, secret: 1 } });
    expect(JSON.parse(await (await backUp(app, library)).text()).unreadable).toEqual([
      { record: { format: 7, secret: 1 } },
    ]);
  });
});
