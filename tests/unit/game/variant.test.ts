import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { evenStart, stonesInPlay, stored, sum } from '../../../src/game/position';
import { perft } from '../../../src/game/tactics';
import { findVariant, LEFTOVERS, SOWINGS, variantOf } from '../../../src/game/variant';
import { anyWholeGame, at, cellsOf, played, randomGame, RULES, under } from '../../support/games';
import { vectors } from '../../support/vectors';

describe('agreement with other programs', () => {
  test.each(vectors('games'))(
    '$rule, $pits×$stones: $moves',
    ({ rule, pits, stones, moves, score }) => {
      const { position, over } = played(
        `rule=${rule}&pits=${pits}&stones=${stones}&moves=${moves}`,
      );
      const { cells } = position;
      expect([stored(cells, 0), stored(cells, 1)]).toEqual(score);
      expect(over).toBe(true);
    },
  );

  test.each(vectors('perft'))('move counts to depth 7: $rule, $stones stones', (vector) => {
    const counts = [0, 1, 2, 3, 4, 5, 6, 7].map((depth) =>
      perft(under(vector.rule, evenStart(vector)), depth),
    );
    expect(counts).toEqual([1, ...vector.counts.slice(0, 7)]);
  });
});

describe('faults seen in other mancala programs', () => {
  test.each([
    [
      'skips the opponent’s store',
      '1,0,0,0,0,8,0,1,1,1,1,1,1,0',
      'capture-always',
      6,
      '2,0,0,0,0,0,1,2,2,2,2,2,2,0',
    ],
    [
      'captures facing an empty pit',
      '1,0,0,0,0,1,0,1,1,1,1,0,1,0',
      'capture-always',
      1,
      '0,0,0,0,0,1,1,1,1,1,1,0,1,0',
    ],
    [
      'stays facing an empty pit',
      '1,0,0,0,0,1,0,1,1,1,1,0,1,0',
      'capture-opposite',
      1,
      '0,1,0,0,0,1,0,1,1,1,1,0,1,0',
    ],
    [
      'captures after a full lap',
      '0,0,13,0,0,0,0,1,1,1,1,1,1,0',
      'capture-opposite',
      3,
      '1,1,0,1,1,1,4,2,2,2,0,2,2,0',
    ],
    [
      'ends when a capture empties a side',
      '1,0,0,0,0,2,0,0,0,0,0,3,0,0',
      'capture-always',
      1,
      '0,0,0,0,0,0,6,0,0,0,0,0,0,0',
    ],
    [
      'never captures under no-capture',
      '1,0,0,0,0,2,0,0,0,0,0,3,0,0',
      'no-capture',
      1,
      '0,1,0,0,0,2,0,0,0,0,0,3,0,0',
    ],
  ])('%s', (_, before, rule, pit, after) => {
    expect(variantOf(rule).move(at(before), pit - 1).after.cells).toEqual(cellsOf(after));
  });

  test.each(SOWINGS)('sweeps and gives no extra move at the end, under %s', (rule) => {
    const move = variantOf(rule).move(at('0,0,0,0,0,1,0,1,1,1,1,1,1,0'), 5);
    expect(move.after.cells).toEqual(cellsOf('0,0,0,0,0,0,1,0,0,0,0,0,0,6'));
    expect(move.events.map(({ type }) => type)).toEqual(['lift', 'sow', 'sweep']);
    expect(move).toMatchObject({ again: false, ends: true });
  });
});

const [LAST, HALF] = ['0,0,0,0,0,1,20,1,1,1,1,1,1,21', '2,2,2,2,2,1,24,2,2,2,2,2,2,1'];

test.each([
  ['capture-opposite.finisher', LAST, 6, '0,0,0,0,0,0,27,0,0,0,0,0,0,21', 'over'],
  ['capture-opposite.uncounted', LAST, 6, '0,0,0,0,0,0,21,1,1,1,1,1,1,21', 'over'],
  ['capture-opposite.play-on', LAST, 6, '0,0,0,0,0,0,21,0,0,0,0,0,0,27', 'over'],
  [
    'capture-opposite.play-on',
    '0,0,0,0,0,2,20,0,0,0,0,2,3,21',
    6,
    '0,0,0,0,0,0,21,1,0,0,0,2,3,21',
    1,
  ],
  ['capture-opposite.majority', HALF, 6, '2,2,2,2,2,0,25,2,2,2,2,2,2,1', 'over'],
  [
    'capture-opposite.majority',
    '2,2,2,2,2,1,23,2,2,2,2,2,2,2',
    6,
    '2,2,2,2,2,0,24,2,2,2,2,2,2,2',
    0,
  ],
  [
    'capture-opposite.majority',
    '0,0,0,0,0,1,24,1,1,0,0,0,0,21',
    6,
    '0,0,0,0,0,0,25,0,0,0,0,0,0,23',
    'over',
  ],
  ['mangala.finisher', '4,4,4,4,4,4,0,4,4,4,4,4,4,0', 4, '4,4,4,1,5,5,1,4,4,4,4,4,4,0', 0],
  ['mangala.finisher', '1,0,0,0,0,3,10,3,1,1,1,1,1,10', 6, '1,0,0,0,0,1,15,0,1,1,1,1,1,10', 1],
  ['mangala.finisher', '1,0,0,0,0,2,20,0,0,0,0,3,0,22', 1, '0,0,0,0,0,0,24,0,0,0,0,0,0,24', 'over'],
])('under %s, %s with pit %i gives %s, then %s', (rule, before, pit, cells, next) => {
  const { after, ends } = variantOf(rule).move(at(before), pit - 1);
  expect([String(after.cells), ends ? 'over' : after.turn]).toEqual([cells, next]);
  expect(variantOf(rule).isOver(after)).toBe(ends);
});

test('options are read in any order, and written in one', () => {
  expect(findVariant('mangala.majority.finisher')).toBe(variantOf('mangala.finisher.majority'));
  expect(RULES.map((rule) => findVariant(rule).name)).toEqual(RULES);
});

test.each([
  'avalanche.finisher.uncounted',
  'avalanche.majority.majority',
  'avalanche.',
  'avalanche.mangala',
  'finisher.avalanche',
  7,
])('%s is no rule', (name) => expect(findVariant(name)).toBeUndefined());

describe('refusals, in their order', () => {
  const open = at('0,1,5,1,1,5');
  test.each([
    ['game-over', at('0,0,5,1,1,5'), 9, 7],
    ['invalid-player', open, 9, 2],
    ['invalid-player', open, 1, '0'],
    ['invalid-player', open, 1, null],
    ['wrong-player', open, 9, 1],
    ...[2, -1, 0.5, '1', NaN, undefined].map((pit) => ['invalid-pit', open, pit, 0]),
    ['empty-pit', open, 0, 0],
  ])('%s (%#)', (code, position, pit, seat) => {
    expect(variantOf('capture-always').tryMove(position, pit, seat)).toMatchObject({
      ok: false,
      code,
    });
  });
});

test('a board that is given already finished is swept', () => {
  expect(variantOf('avalanche').settle(at('0,0,5,1,2,5')).cells).toEqual([0, 0, 5, 0, 0, 8]);
});

test.each(RULES)('under %s every game ends, with every stone conserved', (rule) => {
  const size = fc.record({
    pits: fc.integer({ min: 2, max: 8 }),
    stones: fc.integer({ min: 1, max: 12 }),
  });
  const ends = (rules, seed) => {
    const { start, steps, position } = randomGame({ ...rules, rule }, seed);
    expect(new Set(steps.map(({ after }) => sum(after.cells)))).toEqual(
      new Set([sum(start.cells)]),
    );
    if (!/uncounted|majority/.test(rule)) expect(stonesInPlay(position.cells)).toBe(0);
  };
  fc.assert(fc.property(size, fc.nat(), ends), { numRuns: 10 });
});

test('events replay to the position', () => {
  fc.assert(
    fc.property(anyWholeGame, ({ start, steps }) => {
      const cells = [...start.cells];
      for (const { move, after } of steps) {
        for (const event of move?.events ?? []) {
          if (event.type === 'lift') cells[event.cell] -= event.count;
          if (event.type === 'sow') cells[event.cell]++;
          for (const cell of event.cells ?? []) cells[cell] = 0;
          if (event.cells) cells[event.store] += event.count;
        }
        expect(cells).toEqual(after.cells);
      }
    }),
  );
});

test('choosing among options that exclude each other keeps the others', () => {
  const variant = variantOf('mangala.finisher.majority');
  const chosen = ['uncounted', null].map((option) => variant.choosing(LEFTOVERS, option).name);
  expect(chosen).toEqual(['mangala.uncounted.majority', 'mangala.majority']);
});
