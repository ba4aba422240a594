import type { Position } from '../game/position';
import type { Rule } from '../game/rules';
import { analyse } from './analysis';
import type { Limit } from './budget';
import { decide, type Situation } from './decision';
import { provideWeights } from './root';

export interface Question {
  position: Position;
  rule: Rule;
  limit: Limit;
}

const WEIGHT_FILES: Partial<Record<Rule, URL>> = {
  'capture-always': new URL('./weights/capture-always.bin', import.meta.url),
  'capture-opposite': new URL('./weights/capture-opposite.bin', import.meta.url),
};

/** What the engine offers the app. A rule's weights are read when it is first played. */
export function createService(read: (file: URL) => Promise<ArrayBuffer>) {
  const loaded = new Set<Rule>();
  async function prepare(rule: Rule): Promise<void> {
    const file = WEIGHT_FILES[rule];
    if (!file || loaded.has(rule)) return;
    provideWeights(rule, new Int8Array(await read(file)));
    loaded.add(rule);
  }
  return {
    prepare,
    async decide(situation: Situation) {
      await prepare(situation.rule);
      return decide(situation);
    },
    async analyse({ position, rule, limit }: Question) {
      await prepare(rule);
      return analyse(position, rule, limit);
    },
  };
}

export type Service = ReturnType<typeof createService>;
