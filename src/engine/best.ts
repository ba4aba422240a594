import type { Position } from '../game/position';
import type { Random } from '../game/random';
import type { Rule } from '../game/rules';
import { spend, type Limit } from './budget';
import { UNIT } from './network';
import { openRoot, type Root, type RootMove } from './root';
import { deepenBest, proofShare, proveBest } from './root-search';

/** A move, and the final store difference that it leads to for the seat that makes it. */
export interface Verdict {
  pit: number;
  value: number;
  proven: boolean;
}

export const verdictOf = ({ lead }: Root, { pit, estimate, exact }: RootMove): Verdict => ({
  pit,
  value: lead + (exact ?? estimate / UNIT),
  proven: exact !== null,
});

/** Enough search to give the solver a good first guess. */
export const GUESS_NODES = 2000;

/** Full strength. With `random`, moves within a quarter of a stone of each other take turns. */
export function bestMove(position: Position, rule: Rule, limit: Limit, random?: Random): Verdict {
  const allot = spend(limit);
  const root = openRoot(position, rule);
  const taste = random && position.cells.map(() => Math.floor((random() * UNIT) / 4));
  const share = proofShare(root, limit);
  if (share > 0) {
    allot(0.1, GUESS_NODES);
    deepenBest(root, taste);
    allot(share);
  }
  if (share === 0 || !proveBest(root)) {
    allot(1);
    deepenBest(root, taste);
  }
  return verdictOf(root, root.moves[0]!);
}

/** The exact value and a move that gets it, or null if the limit comes first. */
export function solvePosition(position: Position, rule: Rule, limit: Limit = {}): Verdict | null {
  const allot = spend(limit);
  const root = openRoot(position, rule);
  allot(0.1, Math.min(1e6, 2 ** (root.stones / 3)));
  deepenBest(root);
  allot(1);
  return proveBest(root) ? verdictOf(root, root.moves[0]!) : null;
}
