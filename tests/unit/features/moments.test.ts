import { expect, test } from 'vitest';
import { momentsOf } from '../../../src/features/review/moments';
import { Review } from '../../../src/features/review/review.svelte';
import { moveNumber } from '../../../src/game/move-number';
import { sheetOf, EMPTY_TREE } from '../../../src/game/tree';
import { movesOf, rewind } from '../../../src/game/timeline';
import { bruteForce, localEngine } from '../../support/engine';
import { randomGame } from '../../support/games';

const RULES = { pits: 4, stones: 2, rule: 'capture-opposite', pie: false };

test('every card is about its player’s own move, and says what brute force does', async () => {
  const kinds = new Set();
  const known = new Map();
  for (let seed = 0; seed < 120; seed++) {
    const game = randomGame(RULES, seed);
    const review = new Review(localEngine, game);
    await review.run();
    const valuesAt = (index) => {
      const { variant, position } = rewind(game, index);
      const worth = ({ after }) =>
        (after.turn === position.turn ? 1 : -1) * bruteForce(after, RULES.rule, known);
      const moves = variant.legalMoves(position);
      const { pit } = game.steps[index].move;
      return {
        played: worth(moves.find((move) => move.pit === pit)),
        others: moves.filter((move) => move.pit !== pit).map(worth),
      };
    };
    const lossAt = (index) =>
      Math.max(0, ...valuesAt(index).others.map((each) => each - valuesAt(index).played));
    const worst = Math.max(
      0,
      ...game.steps.flatMap(({ player }, i) => (player === 0 ? lossAt(i) : [])),
    );

    const moments = momentsOf(game, 0, review.judged, review.analyses);
    expect(moments.length).toBeLessThanOrEqual(3);
    expect(moments.some(({ kind }) => kind === 'clean')).toBe(worst === 0);
    for (const { kind, index, gap, judgement, reason } of moments) {
      kinds.add(kind);
      if (kind === 'clean') continue;
      const [{ player, move }, { played, others }] = [game.steps[index], valuesAt(index)];
      expect(player).toBe(0);
      if (kind === 'found') {
        expect([played - Math.max(...others), others.length > 1, move.again]).toEqual([
          gap,
          true,
          false,
        ]);
        continue;
      }
      expect(judgement.loss).toBe(kind === 'another' ? lossAt(index) : worst);
      if (reason) expect(2 * reason.stones).toBeGreaterThanOrEqual(judgement.loss);
    }
  }
  expect([...kinds].sort()).toEqual(['another', 'clean', 'costliest', 'found']);
});

test.each([false, true])('a move has the number of its row, with the pie rule %s', (pie) => {
  for (let seed = 0; seed < 20; seed++) {
    const game = randomGame({ ...RULES, stones: 4, pie }, seed);
    const { turns } = sheetOf(EMPTY_TREE, rewind(game, 0), movesOf(game));
    const rows = turns.flatMap(({ number, moves }) => moves.map(() => number));
    expect(game.steps.map((_, index) => moveNumber(game, index))).toEqual(rows);
  }
});
