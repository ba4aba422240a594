import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyse } from '../../../src/engine/analysis';
import { bestMove, solvePosition } from '../../../src/engine/best';
import { budget } from '../../../src/engine/budget';
import { forget } from '../../../src/engine/root';
import { sow } from '../../../src/game/move';
import { evenStart, legalPits } from '../../../src/game/position';
import { movesAlong } from '../../../src/game/tactics';
import { anyPuzzle, bruteForce, bruteForceMove } from '../../support/engine';
import { vectors } from '../../support/vectors';

const smallPuzzle = anyPuzzle((pits) => [20, 15, 12, 10, 9, 8, 8][pits - 2]);

describe('the solver', () => {
  test.each(vectors('solved'))(
    'agrees with other programs on every pit: position %#',
    ({ rule, game, values }) => {
      const { moves } = analyse({ cells: game.board.flat(), turn: game.currentPlayer }, rule, {});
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
    const solved = [1, 2, 3].map(
      (stones) => solvePosition(evenStart({ pits: 6, stones }), rule).value,
    );
    expect(solved).toEqual(values);
  });

  test('equals brute force on small boards under every rule, and so does its move', () => {
    fc.assert(
      fc.property(smallPuzzle, ({ position, rule }) => {
        const known = new Map();
        const { pit, value } = solvePosition(position, rule);
        expect(value).toBe(bruteForce(position, rule, known));
        expect(bruteForceMove(sow(position, rule, pit), rule, known)).toBe(value);
      }),
      { numRuns: 300 },
    );
  });

  test('gives nothing when its limit comes first, and is still right afterwards', () => {
    const start = evenStart({ pits: 6, stones: 2 });
    forget();
    for (const nodes of [1, 300, 600])
      expect(solvePosition(start, 'capture-opposite', { nodes })).toBeNull();
    expect(solvePosition(start, 'capture-opposite').value).toBe(6);
  });
});

test('whatever the limit, a move is legal and a value called proven is exact', () => {
  fc.assert(
    fc.property(smallPuzzle, fc.nat(3000), ({ position, rule }, nodes) => {
      const known = new Map();
      const verdicts = [
        bestMove(position, rule, { nodes }),
        ...analyse(position, rule, { nodes }).moves,
      ];
      for (const { pit, value, proven } of verdicts) {
        expect(legalPits(position)).toContain(pit);
        if (proven) expect(value).toBe(bruteForceMove(sow(position, rule, pit), rule, known));
      }
    }),
  );
});

test('a proven line keeps its value at every move', () => {
  fc.assert(
    fc.property(smallPuzzle, ({ position, rule }) => {
      const known = new Map();
      const { line, value } = analyse(position, rule, {}).moves.at(-1);
      for (const move of movesAlong(position, rule, line)) {
        expect(bruteForceMove(move, rule, known)).toBe(
          move.before.turn === position.turn ? value : 0 - value,
        );
      }
    }),
    { numRuns: 40 },
  );
});

test('the opening is an estimate', () => {
  expect(
    bestMove(evenStart({ pits: 6, stones: 6 }), 'capture-always', { nodes: 5000 }).proven,
  ).toBe(false);
});

// A refactor must leave these figures alone. A change that moves them needs a match to justify it.
test('a fixed search visits a fixed number of nodes', () => {
  forget();
  solvePosition(evenStart({ pits: 6, stones: 3 }), 'capture-always');
  const solverNodes = budget.nodes;
  forget();
  const { depth, moves } = analyse(evenStart({ pits: 6, stones: 6 }), 'capture-opposite', {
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
