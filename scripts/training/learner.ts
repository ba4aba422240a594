import {
  BIASES_AT,
  COUNTS,
  HIDDEN,
  INPUTS,
  OUTPUTS_AT,
  phaseOf,
  SCALES,
  WEIGHT_COUNT,
} from '../../src/engine/network';
import type { Random } from '../../src/game/random';

const scaleAt = (i: number) =>
  i < OUTPUTS_AT ? SCALES.input : i < BIASES_AT ? SCALES.output : SCALES.bias;

/** The engine's network in floating point, fitted by stochastic gradient descent. */
export class Learner {
  readonly #weights = new Float64Array(WEIGHT_COUNT);
  readonly #rows = new Int32Array(INPUTS);
  readonly #hidden = new Float64Array(HIDDEN);

  constructor(random: Random) {
    const noise = (size: number) => (random() - 0.5) * size;
    // Neighbouring counts start alike, so that rare large ones begin somewhere sensible.
    for (let input = 0; input < INPUTS; input++) {
      for (let neuron = 0; neuron < HIDDEN; neuron++) {
        const slope = noise(0.04);
        for (let count = 0; count < COUNTS; count++) {
          this.#weights[(input * COUNTS + count) * HIDDEN + neuron] =
            slope * (count - 3) + noise(0.2);
        }
      }
    }
    const signs = Array.from({ length: HIDDEN }, (_, neuron) => (neuron % 2 ? 0.3 : -0.3));
    for (let i = OUTPUTS_AT; i < BIASES_AT; i++) this.#weights[i] = signs[i % HIDDEN]!;
  }

  /** One step towards `target` stones for the twelve counts at `at`. Gives the squared error. */
  learn(counts: Uint8Array, at: number, target: number, rate: number): number {
    const weights = this.#weights;
    const hidden = this.#hidden.fill(0);
    let stones = 0;
    for (let input = 0; input < INPUTS; input++) {
      const count = counts[at + input]!;
      const row = (this.#rows[input] = (input * COUNTS + Math.min(count, COUNTS - 1)) * HIDDEN);
      stones += count;
      for (let i = 0; i < HIDDEN; i++) hidden[i]! += weights[row + i]!;
    }
    const outputs = OUTPUTS_AT + phaseOf(stones) * HIDDEN;
    const bias = BIASES_AT + phaseOf(stones);
    let value = weights[bias]!;
    for (let i = 0; i < HIDDEN; i++) value += Math.max(0, hidden[i]!) * weights[outputs + i]!;

    // Capping the error keeps a few wild positions from drowning the rest.
    const step = rate * Math.max(-3, Math.min(3, target - value));
    weights[bias]! += step;
    for (let i = 0; i < HIDDEN; i++) {
      const active = Math.max(0, hidden[i]!);
      hidden[i] = active > 0 ? step * weights[outputs + i]! : 0;
      weights[outputs + i]! += 0.25 * step * active;
    }
    for (let input = 0; input < INPUTS; input++) {
      const row = this.#rows[input]!;
      for (let i = 0; i < HIDDEN; i++) weights[row + i]! += hidden[i]!;
    }
    return (target - value) ** 2;
  }

  /** Pulls every weight back into what a byte can hold, and gives the bytes. */
  quantise(): Int8Array {
    return Int8Array.from(this.#weights, (weight, i) => {
      const scaled = Math.max(-127, Math.min(127, weight * scaleAt(i)));
      this.#weights[i] = scaled / scaleAt(i);
      return Math.round(scaled);
    });
  }
}
