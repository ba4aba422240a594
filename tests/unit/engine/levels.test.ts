import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playMatch } from '../../../scripts/matches/match';
import { complete } from '../../../src/engine/budget';
import { moveAtLevel } from '../../../src/engine/levels';
import { answer } from '../../../src/engine/service';
import { seededRandom } from '../../../src/game/random';
import { DEFAULT_RULES } from '../../../src/game/rules';
import { variantOf } from '../../../src/game/variant';
import { anyPuzzle, bruteForce } from '../../support/engine';
import { at, played, under } from '../../support/games';
import { atLevel, greedy } from '../../support/players';

const decided = (question) => complete(answer({ kind: 'decide', ...question }));

const score = async (first, second, rules = DEFAULT_RULES) =>
  (await playMatch([first, second], { rules, games: 60, seed: 1, openingMoves: 2 })).score;

test('every level makes a legal move on any board, and the same one for the same seed', () => {
  fc.assert(
    fc.property(
      anyPuzzle(() => 60),
      fc.integer({ min: 1, max: 5 }),
      fc.nat(),
      ({ position, rule }, level, seed) => {
        const move = () =>
          complete(moveAtLevel(under(rule, position), level, seededRandom(seed))).pit;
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

test.each([1, 2, 3, 4, 5, 6])('level %i varies its games', (level) => {
  const games = Array.from({ length: 6 }, (_, seed) => {
    const random = seededRandom(seed);
    let moves = '';
    while (moves.length < 16) {
      moves +=
        complete(moveAtLevel(played(`moves=${moves}`), level, random, { nodes: 1000 })).pit + 1;
    }
    return moves;
  });
  expect(new Set(games).size).toBeGreaterThan(1);
});

test('under the pie rule it takes the better side, and keeps it if it has it', () => {
  const offered = (cells) =>
    decided({ position: at(cells, 1), rule: 'capture-always', level: 6, seed: 1, pie: 'offer' });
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
      const pit = decided({ position, rule, level: 6, seed: 1, pie });
      const { after, again } = variant.move(position, pit);
      return again ? chosenTurn(after, pie) : after;
    }

    const least = Math.min(...everyTurn(at(cells)).map(advantage));
    expect(advantage(chosenTurn(at(cells), 'opening'))).toBe(least);
    expect(advantage(chosenTurn(at(cells), null))).toBeGreaterThan(least);
  },
);
