import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AGAIN, bytes, configure, load, OVER, play } from '../../../src/engine/slots';
import { leadOf, pitCount } from '../../../src/game/position';
import { RULES, variantOf } from '../../../src/game/variant';
import { anyPuzzle } from '../../support/engine';
import { at } from '../../support/games';

function expectSameMoves({ position, rule }) {
  configure(pitCount(position.cells), variantOf(rule));
  load(0, position);
  for (const { pit, after, ends, again } of variantOf(rule).legalMoves(position)) {
    const effect = play(0, pit, 1);
    const gain = leadOf(after.cells, position.turn) - leadOf(position.cells, position.turn);
    const flag = ends ? OVER : again ? AGAIN : 0;
    expect([effect >> 2, effect & 3]).toEqual([gain, flag]);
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
