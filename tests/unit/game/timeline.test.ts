import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../../scripts/catalogue';
import { unwrap } from '../../../src/game/result';
import {
  advance,
  canSwap,
  movesOf,
  outcomeOf,
  playerToMove,
  replay,
  rewind,
  SWAP,
} from '../../../src/game/timeline';
import { anyWholeGame, played, WHOLE_GAME } from '../../support/games';

describe('the pie rule', () => {
  test.each([
    ['pie=1', false],
    ['pie=1&moves=1', false],
    ['pie=1&moves=12', true],
    ['pie=1&moves=2', true],
    ['pie=1&moves=2s', false],
    ['pie=1&moves=232', false],
    ['moves=2', false],
    ['pie=1&board=0,2,0,1,1,0&moves=2', false],
  ])('%s offers the swap: %s', (query, offered) => {
    expect(canSwap(played(query))).toBe(offered);
    expect(advance(played(query), SWAP).ok).toBe(offered);
  });

  test('a swap leaves the stones, and the opener moves next as North', () => {
    const swapped = played('pie=1&moves=2s');
    expect(swapped.position).toEqual(played('moves=2').position);
    expect([swapped.position.turn, playerToMove(swapped)]).toEqual([1, 0]);
    expect(rewind(swapped, 1).swapped).toBe(false);
  });

  test('the result follows the person', () => {
    const swapped = played('stones=4&pie=1&moves=4s1532325641523443241526');
    expect(outcomeOf(swapped, null)).toEqual({ score: [29, 19], winner: 0 });
  });

  test('a finished game refuses the swap as over', () => {
    expect(advance(played(WHOLE_GAME), SWAP).code).toBe('game-over');
  });
});

test.each([
  [WHOLE_GAME, null, { score: [19, 29], winner: 1 }],
  ['board=0,0,5,2,0,3', null, { score: [5, 5], winner: 'draw' }],
  ['moves=1', null, { score: [1, 0], winner: null }],
  ['moves=1', 0, { score: [1, 0], winner: 1 }],
])('the outcome of %s, resigned by %s', (query, resigned, outcome) => {
  expect(outcomeOf(played(query), resigned === null ? null : { loser: resigned })).toEqual(outcome);
});

test('an illegal move is named, and using it anyway is a bug', () => {
  const refused = replay(played(''), '11');
  expect(inEnglish(refused)).toBe('Move 2 (“1”) is illegal. Pit 1 is empty.');
  expect(() => unwrap(refused)).toThrow('illegal-move');
});

test('a game stops at the limit on moves', () => {
  const game = played('moves=2');
  const withSteps = (count) => ({ ...game, steps: Array(count).fill(game.steps[0]) });
  expect(advance(withSteps(4999), 0).ok).toBe(true);
  expect(advance(withSteps(5000), 0)).toMatchObject({ code: 'too-many-moves' });
});

test('rewinding inverts playing', () => {
  fc.assert(
    fc.property(anyWholeGame, fc.nat(), (game, cut) => {
      const length = cut % game.steps.length;
      const again = unwrap(replay(rewind(game, length), movesOf(game).slice(length)));
      expect([again.position, again.swapped]).toEqual([game.position, game.swapped]);
    }),
  );
});
