import { describe, expect, test } from 'vitest';
import { sum } from '../../../src/game/position';
import { seededRandom } from '../../../src/game/random';
import { headStartOf, matchWinner, rematchOf } from '../../../src/game/rematch';
import { DEFAULT_RULES, originOf } from '../../../src/game/rules';
import { gameFrom, seriesAfter } from '../../../src/game/setup';
import { DEFAULT_SETTINGS } from '../../../src/storage/settings';
import { gameOf } from '../../support/games';

const rematch = (game, winner = 0) => rematchOf(game, { winner }, seededRandom(1));

test.each([
  ['person', 1, { near: 0, remote: false, players: [{ name: 'Ann' }, { name: null }] }],
  ['remote', 1, { near: 1, remote: true, players: [{ name: null }, { name: 'Ann' }] }],
  ['computer', 0, { near: 0, players: [{ name: 'Ann' }, { name: null, level: 2 }] }],
])('a new game against a %s', (opponent, seat, expected) => {
  const setup = { opponent, seat, names: [' Ann', ''], level: 2, rules: DEFAULT_RULES };
  const game = gameFrom({ ...setup, randomStart: seat === 1 }, seededRandom(1));
  expect(game).toMatchObject(expected);
  expect(originOf(game.rules, game.start)).toBe(seat === 1 ? 'dealt' : 'even');
});

test('a rematch swaps the starter, and each keeps their edge', () => {
  const next = rematch(gameOf('south=Ann&helped=0&moves=1'));
  expect(next.players.map(({ name, helped }) => [name, helped])).toEqual([
    [null, false],
    ['Ann', false],
  ]);
  expect(next).toMatchObject({ near: 1, start: gameOf('').start });
});

test.each([
  ['board=7,5,6,6,6,6,0,7,5,6,6,6,6,0', true],
  ['board=7,5,6,6,6,6,0,6,6,6,6,6,6,0', false],
  ['board=1,2,0,1,2,0', false],
])('a rematch of %s deals again: %s', (query, again) => {
  const game = gameOf(query);
  expect(rematch(game).start !== game.start).toBe(again);
});

const setUp = (changes) =>
  gameFrom({ ...DEFAULT_SETTINGS.newGame, names: ['Ann', 'Bo'], ...changes }, seededRandom(1));
const playerNamed = ({ players }, wanted) => players.findIndex(({ name }) => name === wanted);

test('two people are never given one name', () => {
  expect(setUp({ names: ['Bo', ' bo'] }).players.map(({ name }) => name)).toEqual(['Bo', null]);
});

describe('the score', () => {
  /** Plays games won by these names in turn, and tells how each stood as it ended. */
  function scoresOver(game, winners) {
    return winners.map((name) => {
      const winner = name === 'draw' ? name : playerNamed(game, name);
      const series = seriesAfter(game, { winner });
      const [ann, bo] = ['Ann', 'Bo'].map((each) => series.wins[playerNamed(game, each)]);
      const told = [game.players[0].name, `${ann}–${bo}`, game.players[matchWinner(series)]?.name];
      game = rematch(game, winner);
      return told.join(' ').trim();
    });
  }

  test('runs on through rematches, with the starter alternating', () => {
    expect(scoresOver(setUp({}), ['Ann', 'Ann', 'Bo', 'Ann'])).toEqual([
      'Ann 1–0',
      'Bo 2–0',
      'Ann 2–1',
      'Bo 3–1',
    ]);
  });

  test('of a match is won by more than half, leaves out draws, and then starts again', () => {
    expect(scoresOver(setUp({ bestOf: 3 }), ['Bo', 'draw', 'Ann', 'Bo', 'Ann'])).toEqual([
      'Ann 0–1',
      'Bo 0–1',
      'Ann 1–1',
      'Bo 1–2 Bo',
      'Ann 1–0',
    ]);
  });

  test('is not kept by link, which does not carry it', () => {
    const game = setUp({ opponent: 'remote', bestOf: 3 });
    expect([game.series, rematch(game).series]).toEqual([null, null]);
  });
});

test.each([
  ['near', 0, false, 'Ann'],
  ['far', 0, true, 'Bo'],
  ['near', 1, false, 'Ann'],
])(
  'a head start for the %s player follows them through rematches (%#)',
  (to, seat, randomStart, name) => {
    let game = setUp({ opponent: 'remote', seat, randomStart, headStart: { to, stones: 4 } });
    for (let games = 0; games < 3; games++, game = rematch(game)) {
      expect(headStartOf(game)).toEqual({ player: playerNamed(game, name), stones: 4 });
      expect(sum(game.start.cells)).toBe(76);
    }
  },
);

test.each(['', 'board=6,6,6,6,6,6,1,6,6,6,6,6,6,1', 'board=1,2,3,1,1,0'])(
  '“%s” has no head start',
  (query) => {
    expect(headStartOf(gameOf(query))).toBeNull();
  },
);
