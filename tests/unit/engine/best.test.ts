import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { analyse } from '../../../src/engine/analysis';
import { bestMove, solvePosition } from '../../../src/engine/best';
import { complete, runSlice } from '../../../src/engine/budget';
import { kernel, startKernel } from '../../../src/engine/wasm';
import { forget } from '../../../src/engine/root';
import { evenStart, leadOf } from '../../../src/game/position';
import { pick, seededRandom } from '../../../src/game/random';
import { turnsAlong } from '../../../src/game/tactics';
import { variantOf } from '../../../src/game/variant';
import { anyPuzzle, bruteForce, bruteForceMove } from '../../support/engine';
import { at, RULES, under } from '../../support/games';
import { vectors } from '../../support/vectors';

const solved = (position, rule, limit) => complete(solvePosition(under(rule, position), limit));
const valued = (position, rule, limit) => complete(analyse(under(rule, position), limit));
const best = (position, rule, limit) => complete(bestMove(under(rule, position), limit));

const fewStones = (pits) => [20, 15, 12, 10, 9, 8, 8][pits - 2];
const smallPuzzle = anyPuzzle(fewStones);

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

  const samples = RULES.flatMap((rule, seed) =>
    fc.sample(anyPuzzle(fewStones, [rule]), { numRuns: 6, seed }),
  );
  const known = Object.fromEntries(RULES.map((rule) => [rule, new Map()]));

  function expectSolved({ position, rule }) {
    const { pit, value } = solved(position, rule);
    const move = variantOf(rule).playedOut.move(position, pit);
    const exact = [
      bruteForce(position, rule, known[rule]),
      bruteForceMove(move, rule, known[rule]),
    ];
    expect(exact, `${rule} ${position.cells}`).toEqual([value, value]);
  }

  test('equals brute force on small boards under every rule, and so does its move', () =>
    samples.forEach(expectSolved));

  // With next to no endgame table and a crowded one for proofs, the solver itself does all the work.
  test('equals brute force with tiny tables, under every rule', async () => {
    await startKernel(readFileSync('src/engine/kernel.wasm'), {
      proofMegabytes: 1,
      endgamePositions: 1,
    });
    onTestFinished(async () => {
      await startKernel(readFileSync('src/engine/kernel.wasm'));
      forget();
    });
    forget();
    samples.forEach(expectSolved);
  });

  test('gives nothing when its limit comes first, and is still right afterwards', () => {
    const start = evenStart({ pits: 6, stones: 2 });
    forget();
    for (const nodes of [1, 300, 600])
      expect(solved(start, 'capture-opposite', { nodes })).toBeNull();
    expect(solved(start, 'capture-opposite').value).toBe(6);
  });
});

test('whatever the limit, a move is legal, a proven value is exact, and bounds and outcomes are true', () => {
  fc.assert(
    fc.property(smallPuzzle, fc.nat(3000), ({ position, rule }, nodes) => {
      const known = new Map();
      const chosen = best(position, rule, { nodes });
      const verdicts = [chosen, ...valued(position, rule, { nodes }).moves];
      for (const { pit, value, proven, least = -999, most = 999, outcome } of verdicts) {
        expect(variantOf(rule).legalPits(position)).toContain(pit);
        const exact = bruteForceMove(variantOf(rule).playedOut.move(position, pit), rule, known);
        expect([least <= exact && exact <= most, proven ? value : exact]).toEqual([true, exact]);
        if (!outcome) continue;
        for (const each of [exact, bruteForce(position, rule, known)]) {
          expect(outcome).toBe(['loss', 'draw', 'win'][Math.sign(each) + 1]);
        }
      }
    }),
    { numRuns: 300 },
  );
});

test('a proven line keeps its value at every move', () => {
  fc.assert(
    fc.property(smallPuzzle, ({ position, rule }) => {
      const known = new Map();
      const { line, value } = valued(position, rule, {}).moves.at(-1);
      for (const move of turnsAlong(under(variantOf(rule).playedOut.name, position), line).flat()) {
        expect(bruteForceMove(move, rule, known)).toBe(
          move.before.turn === position.turn ? value : 0 - value,
        );
      }
    }),
    { numRuns: 40 },
  );
});

test('the outcome is proven long before the margin', () => {
  forget();
  const start = under('capture-always', evenStart({ pits: 6, stones: 4 }));
  expect(complete(bestMove(start, { nodes: 1e6 }))).toMatchObject({
    pit: 2,
    outcome: 'win',
    proven: false,
  });
  const [top] = complete(analyse(start, { nodes: 4e6 })).moves;
  expect([top.pit, top.proven, top.least > 0, top.least <= 10, top.most >= 10]).toEqual([
    2,
    false,
    true,
    true,
    true,
  ]);
});

test.each(['capture-always', 'mangala.finisher', 'avalanche.uncounted'])(
  'under %s, a win or a draw that is proven is never given up, however little time is left',
  (rule) => {
    const variant = variantOf(rule);
    let kept = 0;
    for (let seed = 1; seed <= 12; seed++) {
      const random = seededRandom(seed);
      let [position, held] = [evenStart({ pits: 6, stones: 4 }), null];
      while (!variant.isOver(position)) {
        let pit = pick(variant.legalPits(position), random);
        if (position.turn === 0) {
          const verdict = complete(
            bestMove({ variant, position }, { nodes: held ? 3000 : 60_000 }, { random }),
          );
          if (held === 'win') expect(verdict.outcome).toBe('win');
          if (verdict.outcome !== 'loss') held = verdict.outcome ?? held;
          kept += Number(!!held);
          ({ pit } = verdict);
        }
        position = variant.move(position, pit).after;
      }
      if (held) expect(leadOf(position.cells, 0)).toBeGreaterThanOrEqual(held === 'win' ? 1 : 0);
    }
    expect(kept).toBeGreaterThan(50);
  },
);

test('the opening is an estimate', () => {
  expect(best(evenStart({ pits: 6, stones: 6 }), 'capture-always', { nodes: 5000 }).proven).toBe(
    false,
  );
});

// A refactor must leave these figures alone. A change that moves them needs a match to justify it.
test('a fixed search visits a fixed number of nodes', () => {
  forget();
  const before = kernel.nodeCount();
  solved(evenStart({ pits: 6, stones: 3 }), 'capture-always');
  const solverNodes = kernel.nodeCount() - before;
  forget();
  const { depth, moves } = valued(evenStart({ pits: 6, stones: 6 }), 'capture-opposite', {
    nodes: 50_000,
  });
  expect([solverNodes, depth, moves[0].value]).toMatchInlineSnapshot(`
    [
      86945,
      13,
      2.6875,
    ]
  `);
});

test('a search that is cut into slices, even of no length, comes to the same proof', () => {
  forget();
  const work = analyse(under('capture-always', evenStart({ pits: 6, stones: 3 })), {});
  let [slices, slice] = [1, runSlice(work, 0)];
  for (; !slice.done; slices++) slice = runSlice(work, 0);
  const values = ({ moves }) => moves.map(({ pit, value, proven }) => [pit, value, proven]).sort();
  expect(slices).toBeGreaterThan(20);
  expect(values(slice.value)).toEqual(
    values(valued(evenStart({ pits: 6, stones: 3 }), 'capture-always', {})),
  );
});

test('a proven loss whose margin is out of reach is still defended by search', () => {
  forget();
  const position = at('1,2,0,12,2,1,47,1,2,15,1,2,13,13', 1);
  const { pit, outcome, proven } = best(position, 'capture-always', { nodes: 150_000 });
  const { moves } = valued(position, 'capture-always', { nodes: 1e6 });
  expect([outcome, proven]).toEqual(['loss', false]);
  expect(moves[0].value - moves.find((move) => move.pit === pit).value).toBeLessThan(2);
});

test('analysis puts a proven win before any estimate', () => {
  forget();
  const position = at('4,1,0,3,5,1,16,0,8,4,1,0,6,23', 1);
  const [first, ...others] = valued(position, 'capture-always', { nodes: 20_000 }).moves;
  expect(first.least).toBeGreaterThan(0);
  expect(others.some(({ value }) => value > first.value)).toBe(true);
});
