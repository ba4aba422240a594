import { expect, test } from 'vitest';
import { continuation, matchGame } from '../../../src/game/merge';
import { gameOf } from '../../support/games';

test.each([
  ['moves=12', [], 'new'],
  ['moves=12', ['moves=1', 'moves=123', 'moves=12'], 'same', 'moves=12'],
  ['moves=123', ['', 'moves=12', 'moves=1', 'moves=1234'], 'further', 'moves=12'],
  ['moves=1', ['moves=12', 'moves=134', 'moves=2'], 'older', 'moves=134'],
  ['moves=13', ['moves=12'], 'separate'],
  ['moves=134', ['moves=12'], 'separate'],
  ['moves=12', ['moves=134'], 'separate'],
  ['moves=2&resigned=0', ['moves=2'], 'further', 'moves=2'],
  ['moves=2', ['moves=2&resigned=0'], 'older', 'moves=2&resigned=0'],
  ['moves=23', ['moves=2&resigned=0'], 'separate'],
  ['moves=2&resigned=1', ['moves=2&resigned=0'], 'separate'],
  ['moves=2&rule=no-capture', ['moves=2'], 'separate'],
  ['moves=2&pie=1', ['moves=2'], 'separate'],
  ['moves=2&turn=1', ['moves=2'], 'separate'],
  ['moves=2&stones=5', ['moves=2'], 'separate'],
  ['board=3,3,0,3,3,0&south=Ann', ['pits=2&stones=3'], 'same', 'pits=2&stones=3'],
])('%s against %j is %s', (incoming, saved, kind, winner) => {
  const match = matchGame(
    gameOf(incoming),
    saved.map((query) => ({ query, record: gameOf(query) })),
  );
  expect([match.kind, match.saved?.query]).toEqual([kind, winner]);
});

test('a continued game keeps its names, drops its undone moves and remembers all help', () => {
  expect(
    continuation(gameOf('south=Ann&helped=0'), gameOf('south=Eve&helped=1&moves=2&resigned=1')),
  ).toMatchObject({
    moves: '2',
    resigned: 1,
    undone: '',
    players: [{ name: 'Ann', helped: true }, { helped: true }],
  });
});
