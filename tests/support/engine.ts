import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, onTestFinished } from 'vitest';
import { complete } from '../../src/engine/budget';
import { answer, prepare } from '../../src/engine/service';
import { isOpponent } from '../../src/game/opponents';
import { leadOf } from '../../src/game/position';
import { variantOf } from '../../src/game/variant';
import { RULES } from './games';

// Under jsdom a file's URL is a web address, so only its end is used.
const read = async ({ pathname }) =>
  readFileSync(pathname.slice(pathname.lastIndexOf('src/engine/')));
for (const rule of RULES) await prepare(rule, read);

/** Throws unless a question could cross to a worker, and is one that the engine can answer. */
function checkQuestion(question) {
  const { kind, position, rule, limit, opponent, seed, pie } = question;
  expect(structuredClone(question)).toEqual(question);
  expect(variantOf(rule).legalPits(position)).not.toEqual([]);
  expect(['opening', 'offer', null]).toContain(pie);
  if (kind === 'analyse') expect(limit.ms).toBeGreaterThan(0);
  else expect([kind, isOpponent(opponent), Number.isInteger(seed)]).toEqual(['decide', true, true]);
}

/** The app catches an engine's errors, so a bad question fails the test at its end instead. */
function receive(question) {
  try {
    checkQuestion(question);
  } catch (error) {
    onTestFinished(() => Promise.reject(error));
  }
}

/** The real engine, in this process. Time limits become node limits, the same on every machine. */
export const localEngine = {
  async ask(question, signal) {
    receive(question);
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    const limit = { nodes: Math.min(question.limit?.ms * 50, 750_000) };
    return complete(answer({ ...question, limit }));
  },
};

/** An engine that answers when and what a test says, as long as that fits the question. */
export function manualEngine() {
  const requests = [];
  const ask = (question, signal) =>
    new Promise((resolve, fail) => {
      receive(question);
      signal.addEventListener('abort', () => fail(signal.reason));
      const legal = variantOf(question.rule).legalPits(question.position);
      function answer(reply) {
        const pits =
          question.kind === 'decide' ? [reply] : reply.choices.map(({ choice }) => choice);
        expect(legal).toEqual(expect.arrayContaining(pits));
        resolve(reply);
      }
      requests.push({ question, signal, answer, fail, answerUnchecked: resolve });
    });
  return { requests, ask };
}

/** The exact value by the rules core alone: every line is played out, past any majority. */
export function bruteForce(position, rule, known = new Map()) {
  const variant = variantOf(rule).playedOut;
  if (variant.isOver(position)) return leadOf(position.cells, position.turn);
  const key = `${position.cells} ${position.turn}`;
  if (!known.has(key)) {
    const values = variant.legalMoves(position).map((move) => bruteForceMove(move, rule, known));
    known.set(key, Math.max(...values));
  }
  return known.get(key);
}

export function bruteForceMove({ before, after }, rule, known = new Map()) {
  const value = bruteForce(after, rule, known);
  return after.turn === before.turn ? value : 0 - value;
}

/** A position that is not over, with up to `most(pits)` stones dealt anywhere, and a rule. */
export const anyPuzzle = (most, rules = RULES) =>
  fc
    .integer({ min: 2, max: 8 })
    .chain((pits) =>
      fc.tuple(
        fc.array(fc.nat(2 * pits + 1), { minLength: 2, maxLength: most(pits), size: 'max' }),
        fc.constantFrom(0, 1),
        fc.constantFrom(...rules),
        fc.constant(pits),
      ),
    )
    .map(([stones, turn, rule, pits]) => {
      const cells = Array(2 * pits + 2).fill(0);
      for (const cell of stones) cells[cell]++;
      return { position: { cells, turn }, rule };
    })
    .filter(({ position, rule }) => !variantOf(rule).isOver(position));
