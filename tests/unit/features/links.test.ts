import { expect, test } from 'vitest';
import { afterLinks, otherTab, storedMoves, testApp } from '../../support/fakes';

test.each([
  ['12', ['12'], '12', undefined],
  ['123', ['123'], '123', undefined],
  ['1', ['12'], '12', 'older one'],
  ['13', ['12', '13'], '13', 'separate game'],
])('after 12, a link with its id and %s leaves %j', async (moves, left, opened, said) => {
  const tab = await afterLinks('id=x&moves=12', `id=x&moves=${moves}`);
  expect([await storedMoves(tab), tab.game.record]).toMatchObject([
    left,
    { moves: opened, id: 'x' },
  ]);
  expect(tab.notices.banners.link?.text).toEqual(said && expect.stringContaining(said));
  expect(tab.history.hash()).toBe('#/play');
});

test('the receiver watches the moves they missed, from their own side', async () => {
  const { game, preferences, visit } = testApp();
  preferences.systemReducesMotion = false;
  await visit('#/open?id=x&side=1&moves=12');
  expect([game.record.near, game.playback.timeline.steps.length]).toEqual([1, 0]);
  game.play(2);
  await visit('#/open?id=x&side=1&moves=1234');
  expect([game.playback.busy, game.playback.timeline.steps.length]).toEqual([true, 3]);
});

test.each([
  ['', 1],
  ['side=0', 0],
  ['computer=1:1', 0],
])('after “%s”, a link for the second player leaves player %i near', async (query, near) => {
  const { game } = await afterLinks(`id=x&moves=1&${query}`, 'id=x&moves=1&side=1');
  expect(game.record.near).toBe(near);
});

test('a link continues the game in play even when the library cannot be read', async () => {
  const { game, storage, visit } = await afterLinks('id=x&moves=1');
  const { key } = game;
  storage.fault = 'UnknownError';
  await visit('#/open?id=x&moves=12');
  expect([game.key, game.record.moves]).toEqual([key, '12']);
});

test('one link opened in two tabs at once is one game', async () => {
  const first = testApp();
  await Promise.all(
    [first, await otherTab(first)].map(({ visit }) => visit('#/open?id=x&moves=1')),
  );
  expect(await storedMoves(first)).toEqual(['1']);
});

test('links merge with games that storage has not taken', async () => {
  const { games, storage, notices, visit } = testApp();
  storage.fault = 'UnknownError';
  await visit('#/open?id=x&moves=1');
  expect(notices.banners.link.text).toContain('opened as a new game');
  await visit('#/open?moves=3');
  await visit('#/open?id=x&moves=12');
  expect((await games.list()).games.map(({ record }) => record.moves)).toEqual(['3', '12']);
});

test('a player who goes elsewhere while a link opens is left there, and the game is saved', async () => {
  const tab = testApp();
  const { router, history, visit, store } = tab;
  await Promise.all([visit('#/open?moves=1'), visit('#/settings')]);
  expect([router.route.screen, history.hash()]).toEqual(['settings', '#/settings']);
  expect([store.current, await storedMoves(tab)]).toEqual([null, ['1']]);
});
