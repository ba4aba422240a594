import { VALUE_HIDDEN, VALUE_INPUTS, WEIGHT_COUNT } from '../../src/engine/kernel/network';
import { provideWeights } from '../../src/engine/root';
import { kernel } from '../../src/engine/wasm';
import { sum } from '../../src/game/position';
import type { Random } from '../../src/game/random';
import type { Rules } from '../../src/game/rules';
import { newNetwork } from './network';
import { playGame } from './self-play';

const NEW_PER_ROUND = 100_000;
const STEPS_PER_ROUND = 2_000_000;

/** Learns to value positions from nothing, by self-play. Gives a weights file with no costs in it yet. */
export async function learnValues(rules: Rules, rounds: number, random: Random) {
  const shape = { inputs: VALUE_INPUTS, hidden: VALUE_HIDDEN, errorCap: 3, capacity: 4_000_000 };
  const network = await newNetwork(shape, random);
  const weights = new Int8Array(WEIGHT_COUNT);
  // An avalanche's extra moves make every depth far dearer.
  const depths = rules.rule === 'avalanche' ? [2, 2, 2] : [3, 5, 7];

  for (let round = 1; round <= rounds; round++) {
    const progress = round / rounds;
    weights.set(network.quantise());
    provideWeights(rules.rule, weights);
    // Shallow searches teach the basics quickly; deeper ones then sharpen them.
    const depth = depths[progress < 0.25 ? 0 : progress < 0.6 ? 1 : 2]!;
    while (network.seen < round * NEW_PER_ROUND) {
      kernel.ageEstimates();
      playGame(rules, depth, random, (counts, label) =>
        network.remember(counts, kernel.valueLayer(sum(counts)), label),
      );
    }
    const steps = Math.min(STEPS_PER_ROUND, 2 * network.seen);
    const error = network.learn(steps, 0.005 * (1 - progress) ** 2 + 0.00003);
    console.log(
      `values ${round}: ${error.toFixed(3)} stones off, ${process.uptime().toFixed(0)} s`,
    );
  }
  weights.set(network.quantise());
  return weights;
}
