import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playMatch } from '../../../scripts/matches/match';
import { chooserFor, fitRatings, inOrder, scoreOf } from '../../../scripts/matches/round-robin';
import { complete } from '../../../src/engine/budget';
import { moveOf } from '../../../src/engine/opponent-move';
import { answer } from '../../../src/engine/service';
import { ratingsUnder } from '../../../src/game/matchmaking';
import { OPPONENTS } from '../../../src/game/opponents';
import { leadOf } from '../../../src/game/position';
import { seededRandom } from '../../../src/game/random';
import { DEFAULT_RULES } from '../../../src/game/rules';
import { variantOf } from '../../../src/game/variant';
import { anyPuzzle, bruteForce } from '../../support/engine';
import { at, played, under } from '../../support/games';
import { chooserOf, KALAH } from '../../support/ladder';
import { atLevel, greedy } from '../../support/players';
import { STAND_INS } from '../../support/stand-ins';
import { habitsShown, ordinaryPositions } from '../../support/styles';

const decided = (question) => complete(answer({ kind: 'decide', ...question }));

const score = async (first, second, rules = DEFAULT_RULES) =>
  (await playMatch([first, second], { rules, games: 60, seed: 1, openingMoves: 2 })).score;

test('every opponent makes a legal move on any board, and the same one for the same seed', () => {
  fc.assert(
    fc.property(
      anyPuzzle(() => 60),
      fc.constantFrom(...OPPONENTS.slice(0, -1)),
      fc.nat(),
      ({ position, rule }, opponent, seed) => {
        const move = () =>
          complete(moveOf(opponent, under(rule, position), seededRandom(seed))).pit;
        expect(variantOf(rule).legalPits(position)).toContain(move());
        expect(move()).toBe(move());
      },
    ),
  );
});

test.each([2, 3, 4, 5])('level %i beats the one below', async (level) => {
  expect(await score(atLevel(level), atLevel(level - 1))).toBeGreaterThan(0.65);
});

test.each([
  [6, 'no-capture'],
  [8, 'capture-opposite'],
])('level 5 beats level 4 without learned weights: %i pits, %s', async (pits, rule) => {
  expect(await score(atLevel(5), atLevel(4), { pits, stones: 4, rule })).toBeGreaterThan(0.6);
});

test('level 1 loses most games to taking extra turns and captures', async () => {
  expect(await score(atLevel(1), greedy)).toBeLessThan(0.3);
});

test.each(OPPONENTS)('%s varies its games', (opponent) => {
  const games = Array.from({ length: 6 }, (_, seed) => {
    const random = seededRandom(seed);
    let moves = '';
    while (moves.length < 16) {
      moves +=
        complete(moveOf(opponent, played(`moves=${moves}`), random, { nodes: 1000 })).pit + 1;
    }
    return moves;
  });
  expect(new Set(games).size).toBeGreaterThan(1);
});

test('none passes up a win on the spot, or ends the game at a loss while it could play on', () => {
  let endings = 0;
  fc.assert(
    fc.property(
      anyPuzzle(() => 8),
      fc.constantFrom(...OPPONENTS.slice(0, -1)),
      fc.nat(),
      ({ position, rule }, opponent, seed) => {
        const moves = variantOf(rule).legalMoves(position);
        const resultOf = ({ ends, after }) =>
          ends ? Math.sign(leadOf(after.cells, position.turn)) || 0 : 0;
        const { pit } = complete(moveOf(opponent, under(rule, position), seededRandom(seed)));
        endings += Number(new Set(moves.map(resultOf)).size > 1);
        expect(resultOf(moves.find((move) => move.pit === pit))).toBe(
          Math.max(...moves.map(resultOf)),
        );
      },
    ),
    { numRuns: 1000 },
  );
  expect(endings).toBeGreaterThan(20);
});

test('none plays differently for being ahead or behind', () => {
  const withStores = (south, north) =>
    under('capture-always', at(`3,0,5,2,7,1,${south},4,4,0,6,2,3,${north}`));
  for (const opponent of OPPONENTS.slice(0, -1)) {
    const pits = (board) =>
      Array.from(
        { length: 20 },
        (_, seed) => complete(moveOf(opponent, board, seededRandom(seed))).pit,
      );
    expect(pits(withStores(30, 5))).toEqual(pits(withStores(5, 30)));
  }
});

test('each shows its habit more than the opponents next to it do', () => {
  const shown = habitsShown(ordinaryPositions(KALAH, 1500));
  expect(shown.filter(({ own, neighbours }) => !(own > Math.max(...neighbours)))).toEqual([]);
});

// What these stand-ins scored against each level as released, in 2,000 games.
test.each([
  ['1', 0, 37],
  ['2', 2, 47],
  ['3', 3, 46],
  ['4', 4, 39],
  ['5', 4, 8],
])('id %s keeps its strength', (id, standIn, released) => {
  const score = scoreOf([chooserOf(STAND_INS[standIn]), chooserFor(id)], KALAH, 500);
  expect(Math.abs(100 * score - released)).toBeLessThan(8);
});

test('a child who mostly taps at random mostly beats the weakest', () => {
  expect(scoreOf([chooserOf(STAND_INS[0]), chooserFor('pip')], KALAH, 400)).toBeGreaterThan(0.65);
});

test.each(OPPONENTS.slice(1, -2).map((id, i) => [id, OPPONENTS[i]]))(
  'the ratings foretell how %s does against %s',
  (one, other) => {
    const ratings = ratingsUnder(DEFAULT_RULES);
    const foretold = 1 / (1 + 10 ** ((ratings[other] - ratings[one]) / 400));
    const scored = scoreOf([one, other].map(chooserFor), KALAH, 150, 999);
    expect(Math.abs(scored - foretold)).toBeLessThan(0.13);
  },
);

test('ratings are fitted to the odds that scores imply', () => {
  const pairing = (first, second, score) => ({ first, second, games: 100, score });
  const fitted = fitRatings([pairing(1, 0, 10 / 11), pairing(2, 1, 0.5), pairing(2, 0, 10 / 11)]);
  expect(fitted.map((rating) => Math.round(rating - fitted[0]))).toEqual([0, 400, 400]);
  expect(inOrder([1, 5, 4, 3, 6])).toEqual([1, 4, 4, 4, 6]);
});

test('under the pie rule it takes the better side, and keeps it if it has it', () => {
  const offered = (cells) =>
    decided({
      position: at(cells, 1),
      rule: 'capture-always',
      opponent: '6',
      seed: 1,
      pie: 'offer',
    });
  expect(offered('1,1,9,1,0,0')).toBe('s');
  expect(offered('1,1,0,1,0,9')).toBe(0);
});

test.each(['1,1,1,1,0,1,1,1,1,0', '2,1,2,1,0,2,1,2,1,0', '3,1,1,1,0,3,1,1,1,0'])(
  'under the pie rule it opens %s with the most even turn rather than the best one',
  (cells) => {
    const rule = 'capture-always';
    const variant = variantOf(rule);
    const known = new Map();
    const advantage = (position) => Math.abs(bruteForce(position, rule, known));
    const everyTurn = (position) =>
      variant
        .legalMoves(position)
        .flatMap(({ after, again }) => (again ? everyTurn(after) : [after]));
    function chosenTurn(position, pie) {
      const pit = decided({ position, rule, opponent: '6', seed: 1, pie });
      const { after, again } = variant.move(position, pit);
      return again ? chosenTurn(after, pie) : after;
    }

    const least = Math.min(...everyTurn(at(cells)).map(advantage));
    expect(advantage(chosenTurn(at(cells), 'opening'))).toBe(least);
    expect(advantage(chosenTurn(at(cells), null))).toBeGreaterThan(least);
  },
);
