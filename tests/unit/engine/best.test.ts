import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyse, bestMove, solvePosition } from '../../../src/engine/best';
import { budget, complete, runSlice } from '../../../src/engine/budget';
import { forget } from '../../../src/engine/root';
import { evenStart } from '../../../src/game/position';
import { turnsAlong } from '../../../src/game/tactics';
import { variantOf } from '../../../src/game/variant';
import { anyPuzzle, bruteForce, bruteForceMove } from '../../support/engine';
import { under } from '../../support/games';
import { vectors } from '../../support/vectors';

const solved = (position, rule, limit) => complete(solvePosition(under(rule, position), limit));
const valued = (position, rule, limit) => complete(analyse(under(rule, position), limit));
const best = (position, rule, limit) => complete(bestMove(under(rule, position), limit));

const smallPuzzle = anyPuzzle((pits) => [20, 15, 12, 10, 9, 8, 8][pits - 2]);

describe('the solver', () => {
  test.each(vectors('solved'))(
    'agrees with other programs on every pit: position %#',
    ({ rule, game, values }) => {
      const { moves } = valued({ cells: game.board.flat(), turn: game.currentPlayer }, rule, {});
      expect(values.map((_, pit) => moves.find((move) => move.pit === pit)?.value ?? null)).toEqual(
        values,
      );
      expect(moves.every(({ proven }) => proven)).toBe(true);
    },
  );

  test.each([
    ['capture-always', [2, 10, 2]],
    ['capture-opposite', [2, 6, 2]],
  ])('knows the even starts of 1 to 3 stones under %s', (rule, values) => {
    const found = [1, 2, 3].map((stones) => solved(evenStart({ pits: 6, stones }), rule).value);
    expect(found).toEqual(values);
  });

  test('equals brute force on small boards under every rule, and so does its move', () => {
    fc.assert(
      fc.property(smallPuzzle, ({ position, rule }) => {
        const known = new Map();
        const { pit, value } = solved(position, rule);
        expect(value).toBe(bruteForce(position, rule, known));
        expect(bruteForceMove(variantOf(rule).move(position, pit), rule, known)).toBe(value);
      }),
      { numRuns: 300 },
    );
  });

  test('gives nothing when its limit comes first, and is still right afterwards', () => {
    const start = evenStart({ pits: 6, stones: 2 });
    forget();
    for (const nodes of [1, 300, 600])
      expect(solved(start, 'capture-opposite', { nodes })).toBeNull();
    expect(solved(start, 'capture-opposite').value).toBe(6);
  });
});

test('whatever the limit, a move is legal and a value called proven is exact', () => {
  fc.assert(
    fc.property(smallPuzzle, fc.nat(3000), ({ position, rule }, nodes) => {
      const known = new Map();
      const verdicts = [
        best(position, rule, { nodes }),
        ...valued(position, rule, { nodes }).moves,
      ];
      for (const { pit, value, proven } of verdicts) {
        expect(variantOf(rule).legalPits(position)).toContain(pit);
        if (proven)
          expect(value).toBe(bruteForceMove(variantOf(rule).move(position, pit), rule, known));
      }
    }),
  );
});

test('a proven line keeps its value at every move', () => {
  fc.assert(
    fc.property(smallPuzzle, ({ position, rule }) => {
      const known = new Map();
      const { line, value } = valued(position, rule, {}).moves.at(-1);
      for (const move of turnsAlong(under(rule, position), line).flat()) {
        expect(bruteForceMove(move, rule, known)).toBe(
          move.before.turn === position.turn ? value : 0 - value,
        );
      }
    }),
    { numRuns: 40 },
  );
});

test('the opening is an estimate', () => {
  expect(best(evenStart({ pits: 6, stones: 6 }), 'capture-always', { nodes: 5000 }).proven).toBe(
    false,
  );
});

// A refactor must leave these figures alone. A change that moves them needs a match to justify it.
test('a fixed search visits a fixed number of nodes', () => {
  forget();
  solved(evenStart({ pits: 6, stones: 3 }), 'capture-always');
  const solverNodes = budget.nodes;
  forget();
  const { depth, moves } = valued(evenStart({ pits: 6, stones: 6 }), 'capture-opposite', {
    nodes: 50_000,
  });
  expect([solverNodes, depth, moves[0].value]).toMatchInlineSnapshot(`
    [
      121172,
      14,
      2.84375,
    ]
  `);
});

test('a search that is cut into slices, even of no length, comes to the same proof', () => {
  forget();
  const work = analyse(under('capture-opposite', evenStart({ pits: 6, stones: 2 })), {});
  let [slices, slice] = [1, runSlice(work, 0)];
  for (; !slice.done; slices++) slice = runSlice(work, 0);
  const values = ({ moves }) => moves.map(({ pit, value, proven }) => [pit, value, proven]).sort();
  expect(slices).toBeGreaterThan(20);
  expect(values(slice.value)).toEqual(
    values(valued(evenStart({ pits: 6, stones: 2 }), 'capture-opposite', {})),
  );
});
