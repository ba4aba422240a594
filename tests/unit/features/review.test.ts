import { expect, test } from 'vitest';
import { Review } from '../../../src/features/review/review.svelte';
import { bruteForce, bruteForceMove, localEngine } from '../../support/engine';
import { randomGame } from '../../support/games';

test.each([1, 2, 3, 4, 5, 6])(
  'the values and losses of small pie game %i equal brute force',
  async (seed) => {
    const game = randomGame({ pits: 3, stones: 2, rule: 'capture-always', pie: true }, seed);
    const review = new Review(localEngine, game);
    await review.run();
    game.steps.forEach(({ move, player }, i) => {
      if (!move) return;
      expect(review.values[i].value * (player ? -1 : 1) || 0).toBe(
        bruteForce(move.before, 'capture-always'),
      );
    });
    expect(review.judged.length).toBeGreaterThan(0);
    for (const { index, judgement } of review.judged) {
      const { move } = game.steps[index];
      expect(judgement.loss).toBe(
        bruteForce(move.before, 'capture-always') - bruteForceMove(move, 'capture-always'),
      );
    }
  },
);
