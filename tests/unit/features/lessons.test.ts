import { describe, expect, test } from 'vitest';
import { t } from 'words:learn';
import { analyse } from '../../../src/engine/analysis';
import { complete } from '../../../src/engine/budget';
import { BASICS, LESSONS } from '../../../src/features/learn/lessons';
import { lessonTask } from '../../../src/features/learn/tasks';
import { leadOf, rowOf, stored, sum } from '../../../src/game/position';
import { captureWithinTurn } from '../../../src/game/tactics';
import { follow } from '../../../src/game/timeline';
import '../../support/engine';
import { solutionOf } from '../../support/lessons';

const DRILLS = LESSONS.flatMap(({ drills }) => drills);
const taskOf = (id) => lessonTask(DRILLS.find((drill) => drill.id === id));

/** Every move that a learner can try, on every way through a task, with what is said of it. */
function triesAt(task, before = task.start) {
  return before.variant.legalMoves(before.position).flatMap((move) => {
    const moved = follow(before, [move.pit]);
    const { status, reply = [] } = task.respond(moved);
    const end = follow(moved, reply);
    const later = status === 'going' ? triesAt(task, end) : [];
    return [{ before, move, status, end }, ...later];
  });
}

const valuesAt = (board) => complete(analyse(board, {})).moves;

// The very first board names the pit to tap, and calls it neither good nor bad.
describe.each(DRILLS.filter(({ id }) => id !== 'sowing.1'))('$id', ({ id }) => {
  const accepted = triesAt(taskOf(id)).filter(({ status }) => status !== 'wrong');

  test('the solver finds no better move than any that is accepted', () => {
    expect(accepted.length).toBeGreaterThan(0);
    for (const { before, move } of accepted) {
      const values = valuesAt(before);
      expect(values.find(({ pit }) => pit === move.pit).value).toBe(values[0].value);
    }
  });

  test('every move that is called good can still finish the drill', () => {
    for (const { status, end } of accepted) {
      expect(status === 'solved' || solutionOf(taskOf(id), end) !== null).toBe(true);
    }
  });
});

test('a move that goes again but spoils the chain is told so at once', () => {
  const task = taskOf('chains.1');
  expect(task.respond(follow(task.start, [4]))).toMatchObject({
    status: 'wrong',
    text: expect.stringContaining('the chain will end too soon'),
  });
});

test('a board points at a pit only if its prompt names that pit, and it is right', () => {
  const pointing = DRILLS.filter(({ pointer }) => pointer !== undefined);
  expect(pointing.map(({ id }) => id)).toContain('sowing.1');
  for (const { id, pointer } of pointing) {
    expect([taskOf(id).prompt, solutionOf(taskOf(id)).pits]).toEqual([
      expect.stringContaining(`pit ${pointer + 1}`),
      [pointer],
    ]);
  }
});

test('the first four lessons take the ten moves that their heading says', () => {
  const drills = LESSONS.slice(0, BASICS).flatMap((lesson) => lesson.drills);
  expect(sum(drills.map((drill) => solutionOf(lessonTask(drill)).pits.length))).toBe(10);
  expect(t('lessons.basics')).toContain('ten moves');
});

const theirMove = ({ variant, position }, pit) => variant.move({ ...position, turn: 1 }, pit - 1);
const ownMove = ({ variant, position }, pit) => variant.move(position, pit - 1);
const nearestAgain = ({ variant, position }) =>
  variant.legalMoves(position).findLast(({ again }) => again);
const finalScore = ({ end }) =>
  end.over && `${stored(end.position.cells, 0)} to ${stored(end.position.cells, 1)}`;
const wrongly = (id) => triesAt(taskOf(id)).filter(({ status }) => status === 'wrong');
const isChain = ({ moves, start }) =>
  moves.every((move) => move.pit === nearestAgain({ ...start, position: move.before }).pit);

/** By drill: words from it, and what must be so on every way to solve it for them to be true. */
const CLAIMS = {
  'sowing.1': {
    'one stone to each pit': ({ cells }) => String(cells.slice(0, 6)) === '0,5,5,5,5,4',
  },
  'sowing.2': {
    'One for you': ({ cells }) => cells[6] === 1,
    'goes on into their row': ({ move }) => move.landing === 7,
  },
  'sowing.3': {
    'the 9 stones in pit 6': ({ move }) => move.before.cells[5] === 9,
    'Their store is skipped': ({ move, cells }) =>
      move.landing < 6 && cells[13] === move.before.cells[13],
  },
  'again.1': {
    'it is still your turn': ({ end }) => end.position.turn === 0,
    'pit 4 needs 3': ({ move }) => move.pit === 3 && move.before.cells[3] === 3,
  },
  'again.2': {
    'Two extra moves': ({ moves }) => moves.length === 2 && moves.every(({ again }) => again),
  },
  'capturing.1': {
    'Your pit 4 faces 6 stones': ({ move }) => move.before.cells[9] === 6 && move.landing === 3,
    'Their 6 and your 1': ({ move }) => move.captured === 7,
  },
  'capturing.2': {
    'Two captures are on offer': ({ start }) =>
      start.variant.legalMoves(start.position).filter(({ captured }) => captured).length === 2,
    'Nine stones': ({ move }) => move.captured === 9,
  },
  'ending.1': { 'you, 25 to 23': (way) => finalScore(way) === '25 to 23' },
  'ending.2': {
    'You are behind': ({ start }) => leadOf(start.position.cells, 0) < 0,
    'capture their last pit': ({ move }) => move.captured > 1 && move.ends,
    '27 to 21': (way) => finalScore(way) === '27 to 21',
  },
  'chains.1': {
    'three times in a row': ({ moves }) => moves.length === 3,
    'the pit nearest your store': isChain,
  },
  'chains.2': {
    'Five stones, and you still have a move': ({ start, cells, end }) =>
      cells[6] - start.position.cells[6] === 5 && end.position.turn === 0 && !end.over,
    'always play the nearest': isChain,
  },
  'defending.1': {
    'Their pit 3 can land in their empty pit 4, facing your 7': ({ start }) =>
      theirMove(start, 3).landing === 10 && theirMove(start, 3).captured === 8,
    'Safe.': ({ end }) => captureWithinTurn(end) === null,
    'They can still capture your pit 3': () =>
      wrongly('defending.1').every(({ end }) => captureWithinTurn(end).pit === 2),
  },
  'defending.2': {
    'Their pit 1 is aimed at the empty pit facing your 9': ({ start }) =>
      theirMove(start, 1).captured === 10,
    'Save them without moving them': ({ end, cells }) =>
      cells[0] === 9 && captureWithinTurn(end) === null,
    'One more stone in their pit spoils its aim': ({ end, cells }) =>
      cells[7] === 6 && theirMove(end, 1).captured === 0,
  },
  'laps.1': {
    'Land in your empty pit 1': ({ move }) => move.landing === 0 && move.before.cells[0] === 0,
    'you fed the pit that you captured': ({ move }) => move.captured === move.before.cells[12] + 2,
  },
  'laps.2': {
    'a pit of 13 ends where it began': ({ move }) =>
      move.before.cells[move.pit] === 13 && move.landing === move.pit && move.captured > 1,
  },
  'holding.1': {
    'Their next move empties their row': ({ start }) => theirMove(start, 6).ends,
    '25 to 23': (way) => finalScore(way) === '25 to 23',
    'That fed their row': () => wrongly('holding.1').every(({ move }) => move.landing > 6),
  },
  'holding.2': {
    'They have two moves left': ({ end }) =>
      end.over && end.steps.filter(({ player }) => player === 1).length === 2,
    'there are no captures': ({ start }) => ownMove(start, 4).captured === 0,
    'the big pit wins the sweep': ({ cells }) => leadOf(cells, 0) > 0,
    'That fed their row': () =>
      wrongly('holding.2').every(
        ({ move }) => sum(rowOf(move.after.cells, 1)) > sum(rowOf(move.before.cells, 1)),
      ),
  },
  'mangala.1': {
    'One stone stayed behind': ({ move, cells }) => cells[move.pit] === 1 && move.again,
    'pit 4 needs 4 stones': ({ move }) => move.pit === 3 && move.before.cells[3] === 4,
  },
  'mangala.2': {
    'Their 7 and your 1 make 8': ({ move }) =>
      move.landing > 6 && move.before.cells[move.landing] === 7 && move.captured === 8,
  },
  'mangala.3': {
    'Their whole row is yours': ({ start, cells, end }) =>
      end.over && cells[13] === start.position.cells[13] && leadOf(cells, 0) > 0,
    'First go again, and then capture': ({ moves }) => moves[0].again && moves[1].captured > 1,
  },
};

test.each(DRILLS)('what $id says is so', ({ id }) => {
  const said = ['prompt', 'praise', 'nudge'].map((part) => t(`${id}.${part}`)).join(' ');
  const { start } = taskOf(id);
  const solved = triesAt(taskOf(id)).filter(({ status }) => status === 'solved');
  expect(solved.length).toBeGreaterThan(0);
  for (const [words, holds] of Object.entries(CLAIMS[id])) {
    expect(said).toContain(words);
    for (const { move, end } of solved) {
      const moves = end.steps.filter(({ player }) => player === 0).map((step) => step.move);
      expect(holds({ start, move, moves, end, cells: end.position.cells }), words).toBe(true);
    }
  }
});
