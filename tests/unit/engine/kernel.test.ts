import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestMove } from '../../../src/engine/best';
import { complete } from '../../../src/engine/budget';
import { kernel } from '../../../src/engine/wasm';
import { forget, openRoot } from '../../../src/engine/root';
import { leadOf, otherSeat, pitCount, rowOf, stonesInPlay } from '../../../src/game/position';
import { SOWINGS, variantOf } from '../../../src/game/variant';
import { anyPuzzle, bruteForceMove } from '../../support/engine';
import { at, RULES, under } from '../../support/games';

/** The kernel knows nothing of a majority. */
const PLAYED_OUT = RULES.filter((rule) => !variantOf(rule).has('majority'));

/** The kernel's node for the move that it last looked at, which lies next to the root's. */
function lastChild(pits) {
  const bytes = new Uint8Array(kernel.memory.buffer, kernel.rootAddress() + 56, 56);
  const [stones, gain] = new Int32Array(bytes.buffer, bytes.byteOffset + 24, 2);
  const rows = [0, 8].map((start) => [...bytes.subarray(start, start + pits)]);
  return stones === 0 ? { gain } : { gain, stones, rows, again: bytes[37] === 1 };
}

function expectSameMoves({ position, rule }) {
  const variant = variantOf(rule);
  openRoot({ variant, position });
  for (const { pit, after, ends, again } of variant.legalMoves(position)) {
    const { cells, turn } = after;
    const gain = leadOf(cells, position.turn) - leadOf(position.cells, position.turn);
    const rows = [rowOf(cells, turn), rowOf(cells, otherSeat(turn))];
    kernel.guess(pit);
    expect(lastChild(pitCount(cells))).toEqual(
      ends ? { gain } : { gain, stones: stonesInPlay(cells), rows, again },
    );
  }
}

test.each(PLAYED_OUT)('the kernel’s moves equal the rules core’s, under %s', (rule) => {
  const puzzles = fc.oneof(...[8, 40, 250].map((most) => anyPuzzle(() => most, [rule])));
  // Each change of board empties the tables, so the boards are taken a size at a time.
  const bySize = fc
    .sample(puzzles, 120)
    .sort((a, b) => a.position.cells.length - b.position.cells.length);
  bySize.forEach(expectSameMoves);
});

test.each(PLAYED_OUT)('the stones that are called sure are so, under %s', (rule) => {
  const puzzles = anyPuzzle((pits) => [16, 13, 11, 10, 9, 8, 8][pits - 2], [rule]);
  const [variant, known] = [variantOf(rule), new Map()];
  const bySize = fc
    .sample(puzzles, 40)
    .sort((a, b) => a.position.cells.length - b.position.cells.length);
  for (const { position } of bySize) {
    const { moves, lead } = openRoot({ variant, position });
    for (const { pit, least, most } of moves) {
      const exact = bruteForceMove(variant.move(position, pit), rule, known) - lead;
      expect([least <= exact, exact <= most], `${position.cells}`).toEqual([true, true]);
    }
  }
});

test('a bound that one move earns a position is not given to another', () => {
  const board = under('capture-opposite', at('0,1,4,0,1,4,8,1,4,1,0,0,1,23', 1));
  forget();
  complete(bestMove(board, { nodes: 200_000 }));
  const { after } = board.variant.move(board.position, 5);
  const { moves, lead } = openRoot({ ...board, position: after });
  // By brute force, the first pit only draws.
  expect(lead + moves.find(({ pit }) => pit === 0).least).toBeLessThanOrEqual(0);
});

test.each(SOWINGS)('a pit may hold nearly every stone, under %s', (rule) => {
  expectSameMoves({ rule, position: at('1,0,0,248,0,0,0,1,0,0') });
  expectSameMoves({ rule, position: at('0,0,0,0,0,0,1,0,0,248,0,0,0,0,0,0,1,0') });
  expectSameMoves({ rule, position: at('0,0,1,0,0,0,0,0,0,0,0,0,0,248,0,0,1,0') });
  expectSameMoves({ rule, position: at('0,0,0,1,0,0,0,0,0,0,0,0,248,0,0,0,1,0') });
});
