import type { Position } from '../game/position';
import type { Choice, PieStage } from '../game/timeline';
import { variantOf, type Rule } from '../game/variant';
import type { Limit, Sliced } from './budget';
import { startKernel, type Tables } from './wasm';
import { decide, type Situation } from './opponent-move';
import { analyseRealGame } from './real-analysis';
import type { Analysis } from './real-game';
import { hasWeights, provideWeights, weightsRuleOf } from './root';

interface Requests {
  decide: Situation;
  analyse: { limit: Limit; pie: PieStage };
}

export interface Answers {
  decide: Choice;
  analyse: Analysis;
}

/** What the engine is asked: plain data, which can cross to a worker. */
export type Question<Kind extends keyof Answers = keyof Answers> = {
  [Each in Kind]: { kind: Each; position: Position; rule: Rule } & Requests[Each];
}[Kind];

const KERNEL_FILE = new URL('./kernel.wasm', import.meta.url);

export const WEIGHT_FILES: Partial<Record<Rule, URL>> = {
  'capture-always': new URL('./weights/capture-always.bin', import.meta.url),
  'capture-opposite': new URL('./weights/capture-opposite.bin', import.meta.url),
  avalanche: new URL('./weights/avalanche.bin', import.meta.url),
  'mangala.finisher': new URL('./weights/mangala.finisher.bin', import.meta.url),
};

let starting: Promise<void> | undefined;

/** Starts the kernel, and reads a variant's weights, if it has any, when it is first played. */
export async function prepare(
  rule: Rule,
  read: (file: URL) => Promise<ArrayBuffer>,
  tables?: Tables,
) {
  starting ??= read(KERNEL_FILE).then((code) => startKernel(code, tables));
  const learnt = weightsRuleOf(variantOf(rule));
  const file = hasWeights(learnt) ? undefined : WEIGHT_FILES[learnt];
  const [weights] = await Promise.all([file && read(file), starting]);
  if (weights) provideWeights(learnt, new Int8Array(weights));
}

export function answer(question: Question): Sliced<Answers[keyof Answers]> {
  const board = { variant: variantOf(question.rule), position: question.position };
  return question.kind === 'decide'
    ? decide(board, question)
    : analyseRealGame(board, question.pie, question.limit);
}
