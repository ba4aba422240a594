import type { Position } from '../game/position';
import type { Choice } from '../game/timeline';
import { variantOf, type Rule } from '../game/variant';
import { analyse, type Analysis } from './best';
import type { Limit, Sliced } from './budget';
import { decide, type Situation } from './levels';
import { hasWeights, provideWeights } from './root';

interface Requests {
  decide: Situation;
  analyse: { limit: Limit };
}

export interface Answers {
  decide: Choice;
  analyse: Analysis;
}

/** What the engine is asked: plain data, which can cross to a worker. */
export type Question<Kind extends keyof Answers = keyof Answers> = {
  [Each in Kind]: { kind: Each; position: Position; rule: Rule } & Requests[Each];
}[Kind];

const WEIGHT_FILES: Partial<Record<Rule, URL>> = {
  'capture-always': new URL('./weights/capture-always.bin', import.meta.url),
  'capture-opposite': new URL('./weights/capture-opposite.bin', import.meta.url),
};

/** Reads a variant's weights, if it has any, when it is first played. */
export async function prepare(rule: Rule, read: (file: URL) => Promise<ArrayBuffer>) {
  const file = WEIGHT_FILES[rule];
  if (file && !hasWeights(rule)) provideWeights(rule, new Int8Array(await read(file)));
}

export function answer(question: Question): Sliced<Answers[keyof Answers]> {
  const board = { variant: variantOf(question.rule), position: question.position };
  return question.kind === 'decide' ? decide(board, question) : analyse(board, question.limit);
}
