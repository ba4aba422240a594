import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { respond } from '../../../scripts/protocol';
import { OPPONENTS } from '../../../src/game/opponents';

const row = [4, 4, 4, 4, 4, 4, 0];
const game = { board: [row, row], currentPlayer: 0 };
const finished = {
  board: [
    [0, 0, 3],
    [1, 0, 2],
  ],
  currentPlayer: 1,
};
const ask = (request) => respond(JSON.stringify(request));

test('move gives the next game object', () => {
  expect(ask({ op: 'move', game, pitIndex: 2, player: 0 })).toEqual({
    board: [[4, 4, 0, 5, 5, 5, 1], row],
    currentPlayer: 0,
    gameOver: false,
  });
});

test('read gives the main line, whatever the tags say', () => {
  expect(ask({ op: 'read', game, text: '[Stones "6"]\n1. 3-6 9-8 (1... 12)' })).toEqual({
    moves: '3621',
  });
  expect(ask({ op: 'read', game, text: '3 3' })).toEqual({
    error: 'bad-request',
    message: 'Move 2 (“3”) is illegal. Pit 3 is empty.',
  });
  expect(ask({ op: 'read', game }).error).toBe('bad-request');
});

test('perft counts under the given rule', () => {
  expect(ask({ op: 'perft', game, depth: 5 })).toEqual({ count: 4685 });
  expect(ask({ op: 'perft', game, depth: 5, rule: 'capture-opposite' })).toEqual({ count: 4690 });
});

test('best and solve give the final difference for the seat to move', () => {
  const ending = {
    board: [
      [1, 6, 0, 2, 1, 0, 25],
      [0, 0, 0, 2, 2, 1, 32],
    ],
    currentPlayer: 1,
  };
  expect(ask({ op: 'solve', game: ending })).toEqual({ pitIndex: 5, value: 4 });
  expect(ask({ op: 'best', game: ending, ms: 60_000 })).toEqual({
    pitIndex: 5,
    value: 4,
    proven: true,
    outcome: 'win',
  });
  expect(ask({ op: 'best', game, level: 1, seed: 7 })).toEqual({
    pitIndex: expect.any(Number),
    value: expect.any(Number),
    proven: false,
    outcome: null,
  });
});

test.each([undefined, 'capture-opposite', 'no-capture', 'avalanche', 'mangala.finisher'])(
  'opponents lists each under %s, the weakest first, and each can be asked for a move',
  (rule) => {
    const { opponents } = ask({ op: 'opponents', rule });
    const ratings = opponents.map(({ rating }) => rating);
    expect(ratings).toEqual(ratings.map(Math.round).sort((a, b) => a - b));
    expect(opponents.map(({ id }) => id).sort()).toEqual(OPPONENTS.toSorted());
    for (const { id } of opponents) {
      expect(id).toMatch(/^([1-6]|[a-z]{2,20})$/);
      expect(row[ask({ op: 'best', game, rule, opponent: id, ms: 1 }).pitIndex]).toBe(4);
    }
  },
);

test('a level is the opponent with that id', () => {
  for (const seed of [1, 2, 3])
    expect(ask({ op: 'best', game, opponent: '2', seed })).toEqual(
      ask({ op: 'best', game, level: 2, seed }),
    );
});

test('the book answers at once, unless it is refused', () => {
  const request = { game, rule: 'capture-opposite.majority', ms: 0 };
  expect(ask({ op: 'solve', ...request })).toEqual({ pitIndex: 2, value: 8 });
  expect(ask({ op: 'best', ...request, level: 6 }).outcome).toBe('win');
  expect(ask({ op: 'solve', ...request, book: false }).error).toBe('timeout');
  expect(ask({ op: 'best', ...request, level: 6, book: false }).outcome).toBeNull();
});

test.each([
  [{ op: 'solve', game, ms: 0 }, 'timeout'],
  [{ op: 'solve', game, ms: '5' }, 'bad-request'],
  [{ op: 'solve', game: finished }, 'game-over'],
  [{ op: 'best', game: finished, ms: 1 }, 'game-over'],
  [{ op: 'best', game }, 'bad-request'],
  [{ op: 'best', game, ms: 1, book: 'no' }, 'bad-request'],
  [{ op: 'perft', game, depth: 1, rule: 'mangala.finisher.uncounted' }, 'bad-request'],
  [{ op: 'best', game, ms: -1 }, 'bad-request'],
  [{ op: 'opponents', rule: 'chess' }, 'bad-request'],
  [{ op: 'best', game, opponent: 'nobody' }, 'bad-request'],
  [{ op: 'best', game, opponent: 3 }, 'bad-request'],
  [{ op: 'best', game, opponent: 'pip', level: 1 }, 'bad-request'],
  [{ op: 'best', game, level: 7 }, 'bad-request'],
  [{ op: 'best', game, level: 1, seed: 0.5 }, 'bad-request'],
  [{ op: 'move', game: finished, pitIndex: 0 }, 'game-over'],
  [{ op: 'move', game, pitIndex: 0, player: 2 }, 'invalid-player'],
  [{ op: 'move', game, pitIndex: 0, player: 1 }, 'wrong-player'],
  [{ op: 'move', game, pitIndex: 6 }, 'invalid-pit'],
  [{ op: 'perft', game, depth: -1 }, 'bad-request'],
  [{ op: 'perft', game, depth: 1, rule: 'oware' }, 'bad-request'],
  [{ op: 'toString', game }, 'bad-request'],
  [{ op: 'move' }, 'bad-request'],
  [{ op: 'move', game: { ...game, currentPlayer: 2 } }, 'bad-request'],
  [{ op: 'move', game: { ...game, board: [row, row.slice(1)] } }, 'bad-request'],
  [
    {
      op: 'move',
      game: {
        ...game,
        board: [
          [1, '1', 0],
          [1, 1, 0],
        ],
      },
    },
    'bad-request',
  ],
  [null, 'bad-request'],
])('bad request %# is refused', (request, error) => {
  expect(ask(request)).toEqual({ error, message: expect.any(String) });
});

test('the command answers each line in order, prints nothing else and outlives an error', () => {
  const perft = JSON.stringify({ op: 'perft', game, depth: 2 });
  const input = `\ufeff${perft}\r\n{oops\n\n${perft}`;
  const { stdout } = spawnSync('npm', ['run', '-s', 'engine'], { input, encoding: 'utf8' });
  expect(stdout).toBe(
    '{"count":35}\n{"error":"bad-request","message":"The line is not JSON."}\n{"count":35}\n',
  );
});
