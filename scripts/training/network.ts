import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  BIASES_AT,
  COUNTS,
  HIDDEN,
  INPUTS,
  OUTPUTS_AT,
  WEIGHT_COUNT,
} from '../../src/engine/kernel/network';
import type { Random } from '../../src/game/random';
import { compile } from '../compile';

interface Learner {
  memory: WebAssembly.Memory;
  weights: WebAssembly.Global;
  reserveSamples(count: number, seed: number): number;
  train(count: number, steps: number, rate: number): number;
}

const scaleAt = (i: number) => (i < OUTPUTS_AT ? 64 : i < BIASES_AT ? 32 : 8);

/** A network that starts from noise, and learns from the latest `capacity` positions. */
export async function newNetwork(capacity: number, random: Random) {
  const code = readFileSync(await compile(join(import.meta.dirname, 'learner')));
  const learner = (await WebAssembly.instantiate(code)).instance.exports as unknown as Learner;
  const samplesAt = learner.reserveSamples(capacity, Math.floor(random() * 2 ** 31));
  const { buffer } = learner.memory;
  const weights = new Float32Array(buffer, learner.weights.value, WEIGHT_COUNT);
  const [counts, labels] = [new Uint8Array(buffer, samplesAt), new Float32Array(buffer, samplesAt)];

  // Neighbouring counts start alike, so that rare large ones begin somewhere sensible.
  const noise = (size: number) => (random() - 0.5) * size;
  for (let input = 0; input < INPUTS; input++) {
    for (let unit = 0; unit < HIDDEN; unit++) {
      const slope = noise(0.04);
      for (let count = 0; count < COUNTS; count++) {
        weights[(input * COUNTS + count) * HIDDEN + unit] = slope * (count - 3) + noise(0.2);
      }
    }
  }
  for (let i = OUTPUTS_AT; i < BIASES_AT; i++) weights[i] = i % 2 ? 0.3 : -0.3;

  return {
    seen: 0,
    remember(position: number[], label: number): void {
      const sample = this.seen++ % capacity;
      counts.set(position, sample * 16);
      labels[sample * 4 + 3] = label;
    },
    /** Gives how many stones off it was. */
    learn(steps: number, rate: number): number {
      return learner.train(Math.min(this.seen, capacity), steps, rate);
    },
    /** Pulls every weight back into what a byte can hold, and gives the bytes. */
    quantise: (): Int8Array =>
      Int8Array.from(weights, (weight, i) => {
        const scaled = Math.max(-127, Math.min(127, weight * scaleAt(i)));
        weights[i] = scaled / scaleAt(i);
        return Math.round(scaled);
      }),
  };
}
