import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AGAIN, bytes, configure, load, OVER, play } from '../../../src/engine/slots';
import { legalMoves } from '../../../src/game/move';
import { isOver, leadOf, pitCount } from '../../../src/game/position';
import { RULES } from '../../../src/game/rules';
import { anyPuzzle } from '../../support/engine';
import { at } from '../../support/games';

function expectSameMoves({ position, rule }) {
  configure(pitCount(position.cells), rule);
  load(0, position);
  for (const { pit, after } of legalMoves(position, rule)) {
    const outcome = play(0, pit, 1);
    const gain = leadOf(after.cells, position.turn) - leadOf(position.cells, position.turn);
    const flag = isOver(after.cells) ? OVER : after.turn === position.turn ? AGAIN : 0;
    expect([outcome >> 2, outcome & 3]).toEqual([gain, flag]);
    if (flag === OVER) continue;
    load(2, after);
    expect([...bytes.subarray(16, 32)]).toEqual([...bytes.subarray(32, 48)]);
  }
}

test.each([12, 60, 250])('the fast moves equal the rules core’s, with up to %i stones', (most) => {
  fc.assert(
    fc.property(
      anyPuzzle(() => most),
      expectSameMoves,
    ),
    { numRuns: 400 },
  );
});

test.each(RULES)('a pit may hold nearly every stone, under %s', (rule) => {
  expectSameMoves({ rule, position: at('1,0,0,248,0,0,0,1,0,0') });
  expectSameMoves({ rule, position: at('0,0,0,0,0,0,1,0,0,248,0,0,0,0,0,0,1,0') });
  expectSameMoves({ rule, position: at('0,0,1,0,0,0,0,0,0,0,0,0,0,248,0,0,1,0') });
  expectSameMoves({ rule, position: at('0,0,0,1,0,0,0,0,0,0,0,0,248,0,0,0,1,0') });
});
