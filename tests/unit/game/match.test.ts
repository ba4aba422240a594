import { describe, expect, test } from 'vitest';
import { sum } from '../../../src/game/position';
import { seededRandom } from '../../../src/game/random';
import { awaitingNextGame, matchAfter, matchWinner } from '../../../src/game/match';
import { rematchOf } from '../../../src/game/rematch';
import { guest, invitee } from '../../../src/game/player';
import { headStartOf, originOf } from '../../../src/game/origin';
import { DEFAULT_RULES } from '../../../src/game/rules';
import { gameFrom } from '../../../src/game/setup';
import { gameOf, recordOf } from '../../support/games';

const random = seededRandom(1);
const rematch = (game, winner = 0) => rematchOf({ id: 'x', ...game }, { winner }, random);
const setUp = (changes) =>
  gameFrom(
    { near: guest('Ann'), far: guest('Bo'), seat: 0, rules: DEFAULT_RULES, ...changes },
    random,
  );

test.each([
  [0, { near: 0, players: [{ name: 'Ann' }, { name: 'Bo' }] }],
  [1, { near: 1, players: [{ name: 'Bo' }, { name: 'Ann' }] }],
])('a new game with the near player in seat %i', (seat, expected) => {
  const game = setUp({ seat, randomStart: seat === 1 });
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

const playerNamed = ({ players }, wanted) => players.findIndex(({ name }) => name === wanted);

describe('the score', () => {
  /** Plays games won by these names in turn, and tells how each stood as it ended. */
  function scoresOver(game, winners) {
    return winners.map((name) => {
      const winner = name === 'draw' ? name : playerNamed(game, name);
      const match = matchAfter(game, { winner });
      const [ann, bo] = ['Ann', 'Bo'].map((each) => match.wins[playerNamed(game, each)]);
      const told = [game.players[0].name, `${ann}–${bo}`, game.players[matchWinner(match)]?.name];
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

  test('is kept between friends too', () => {
    expect(rematch(setUp({ far: invitee(null, null) })).match.wins).toEqual([0, 1]);
  });

  test.each([
    [[2, 0], 0, undefined],
    [[2, 0], 1, undefined],
    [[2, 0], 2, 0],
    [[1, 2], 2, 1],
    [[2, 2], 0, undefined],
    [[2, 2], 1, 'draw'],
    [[0, 0], 5, 'draw'],
  ])('in points, over five games, %j with %i drawn goes to %s', (wins, draws, winner) => {
    expect(matchWinner({ bestOf: 5, wins, draws, points: true })).toBe(winner);
  });
});

test.each([
  ['near', 0, false, 'Ann'],
  ['far', 0, true, 'Bo'],
  ['near', 1, false, 'Ann'],
])(
  'a head start for the %s player follows them through rematches (%#)',
  (to, seat, randomStart, name) => {
    let game = setUp({ seat, randomStart, headStart: { to, stones: 4 } });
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

test.each([
  ['their own ids', ['a', 'b']],
  ['one id, as older formats give them', ['a', 'a']],
])('two matches at 2–0 with %s can both be continued', (_, ids) => {
  const games = ids
    .flatMap((id) => [
      [`match=5-0-0-0-${id}`, 0],
      [`match=5-0-1-0-${id}`, 1],
    ])
    .map(([query, winner], order) => ({ record: recordOf(query, { order }), outcome: { winner } }));
  expect([...awaitingNextGame(games)]).toEqual([games[3], games[1]]);
});

test('a match whose next game is under way awaits none', () => {
  const games = [
    ['match=3-0-0-0-a', 0],
    ['match=3-0-1-0-a', null],
  ].map(([query, winner], order) => ({ record: recordOf(query, { order }), outcome: { winner } }));
  expect([awaitingNextGame([games[0]]).size, awaitingNextGame(games).size]).toEqual([1, 0]);
});
