import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { answer } from '../../../scripts/protocol';

const row = [4, 4, 4, 4, 4, 4, 0];
const game = { board: [row, row], currentPlayer: 0 };
const finished = {
  board: [
    [0, 0, 3],
    [1, 0, 2],
  ],
  currentPlayer: 1,
};
const ask = (request) => answer(JSON.stringify(request));

test('move gives the next game object', () => {
  expect(ask({ op: 'move', game, pitIndex: 2, player: 0 })).toEqual({
    board: [[4, 4, 0, 5, 5, 5, 1], row],
    currentPlayer: 0,
    gameOver: false,
  });
});

test('perft counts under the given rule', () => {
  expect(ask({ op: 'perft', game, depth: 5 })).toEqual({ count: 4685 });
  expect(ask({ op: 'perft', game, depth: 5, rule: 'capture-opposite' })).toEqual({ count: 4690 });
});

test.each([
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
