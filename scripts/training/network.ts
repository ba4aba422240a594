import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COUNTS, LAYERS } from '../../src/engine/kernel/network';
import type { Random } from '../../src/game/random';
import { compile } from '../compile';

interface Learner extends Record<
  'weights' | 'samples' | 'LAYER_AT' | 'LABEL_AT' | 'SAMPLE_BYTES',
  WebAssembly.Global
> {
  memory: WebAssembly.Memory;
  start(inputs: number, hidden: number, errorCap: number, samples: number, seed: number): void;
  train(count: number, steps: number, rate: number): number;
}

interface Shape {
  inputs: number;
  hidden: number;
  /** A larger error teaches no more than this. */
  errorCap: number;
  /** How many of the latest samples it learns from. */
  capacity: number;
}

export type Network = Awaited<ReturnType<typeof newNetwork>>;

/** A network that starts from noise. */
export async function newNetwork({ inputs, hidden, errorCap, capacity }: Shape, random: Random) {
  const code = readFileSync(await compile(join(import.meta.dirname, 'learner')));
  const learner = (await WebAssembly.instantiate(code)).instance.exports as unknown as Learner;
  learner.start(inputs, hidden, errorCap, capacity, Math.floor(random() * 2 ** 31));
  const outputsAt = inputs * COUNTS * hidden;
  const biasesAt = outputsAt + LAYERS * hidden;
  const scaleAt = (i: number) => (i < outputsAt ? 64 : i < biasesAt ? 32 : 8);
  const { buffer } = learner.memory;
  const weights = new Float32Array(buffer, learner.weights.value, biasesAt + LAYERS);
  const bytes = new Uint8Array(buffer, learner.samples.value);
  const floats = new Float32Array(buffer, learner.samples.value);
  const [size, layerAt, labelAt] = [
    learner.SAMPLE_BYTES.value,
    learner.LAYER_AT.value,
    learner.LABEL_AT.value,
  ];

  // Neighbouring counts start alike, so that rare large ones begin somewhere sensible.
  const noise = (size: number) => (random() - 0.5) * size;
  for (let input = 0; input < inputs; input++) {
    for (let unit = 0; unit < hidden; unit++) {
      const slope = noise(0.04);
      for (let count = 0; count < COUNTS; count++) {
        weights[(input * COUNTS + count) * hidden + unit] = slope * (count - 3) + noise(0.2);
      }
    }
  }
  for (let i = outputsAt; i < biasesAt; i++) weights[i] = i % 2 ? 0.3 : -0.3;

  return {
    seen: 0,
    remember(sample: number[], layer: number, label: number): void {
      const at = (this.seen++ % capacity) * size;
      bytes.set(sample, at);
      bytes[at + layerAt] = layer;
      floats[(at + labelAt) / 4] = label;
    },
    /** Gives how far off it was. */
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
