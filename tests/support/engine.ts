import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { createService } from '../../src/engine/service';
import { legalMoves } from '../../src/game/move';
import { isOver, leadOf } from '../../src/game/position';
import { RULES } from '../../src/game/rules';
import './games';

// Under jsdom a file's URL is a web address, so only its name is used.
const service = createService(async ({ pathname }) =>
  readFileSync(`src/engine/weights/${basename(pathname)}`),
);
await Promise.all(RULES.map(service.prepare));

/** Time limits become node limits, so that tests are quick and the same on every machine. */
const quickService = {
  ...service,
  analyse: ({ limit, ...question }) =>
    service.analyse({
      ...question,
      limit: { nodes: Math.min(limit.nodes ?? limit.ms * 50, 750_000) },
    }),
};

/** The real engine, in this process. */
export const localEngine = {
  async ask(request, signal) {
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    return request(quickService);
  },
};

/** An engine that answers when and what a test says, even after a request was cancelled. */
export function manualEngine() {
  const requests = [];
  return {
    requests,
    ask: (_, signal) => new Promise((answer, fail) => requests.push({ answer, fail, signal })),
  };
}

/** The exact value by the rules core alone: every line is played out. */
export function bruteForce(position, rule, known = new Map()) {
  if (isOver(position.cells)) return leadOf(position.cells, position.turn);
  const key = `${position.cells} ${position.turn}`;
  if (!known.has(key)) {
    const values = legalMoves(position, rule).map((move) => bruteForceMove(move, rule, known));
    known.set(key, Math.max(...values));
  }
  return known.get(key);
}

export function bruteForceMove({ before, after }, rule, known = new Map()) {
  const value = bruteForce(after, rule, known);
  return after.turn === before.turn ? value : 0 - value;
}

/** A position that is not over, with up to `most(pits)` stones dealt anywhere, and a rule. */
export const anyPuzzle = (most) =>
  fc
    .integer({ min: 2, max: 8 })
    .chain((pits) =>
      fc.tuple(
        fc.array(fc.nat(2 * pits + 1), { minLength: 2, maxLength: most(pits), size: 'max' }),
        fc.constantFrom(0, 1),
        fc.constantFrom(...RULES),
        fc.constant(pits),
      ),
    )
    .map(([stones, turn, rule, pits]) => {
      const cells = Array(2 * pits + 2).fill(0);
      for (const cell of stones) cells[cell]++;
      return { position: { cells, turn }, rule };
    })
    .filter(({ position }) => !isOver(position.cells));
