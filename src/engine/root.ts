import { leadOf, pitCount, stonesInPlay } from '../game/position';
import type { Board } from '../game/tactics';
import type { Rule } from '../game/variant';
import { resetEndgames } from './endgames';
import { useWeights } from './evaluation';
import { NETWORK_PITS } from './network';
import { estimates } from './search';
import { childSlot, configure, load, play, ROOT, stonesAt } from './slots';
import { proofs } from './solver';

const weightsByRule = new Map<Rule, Int8Array>();
let setUpFor = '';

export const hasWeights = (rule: Rule): boolean => weightsByRule.has(rule);

/** Gives the engine the learned evaluation for a rule. Without it, the general one is used. */
export function provideWeights(rule: Rule, weights: Int8Array): void {
  weightsByRule.set(rule, weights);
  forget();
}

/** Makes the next search start from nothing, so that it can be repeated exactly. */
export function forget(): void {
  setUpFor = '';
}

export interface RootMove {
  readonly pit: number;
  readonly slot: number;
  readonly effect: number;
  /** What the mover nets from here on: in units from the search, and in stones once proven. */
  estimate: number;
  exact: number | null;
}

export interface Root {
  readonly stones: number;
  /** The mover's lead in the stores, which turns a net share into a final difference. */
  readonly lead: number;
  readonly moves: RootMove[];
}

/** Sets the engine up on a position. What it knows is kept while the board and rule stay the same. */
export function openRoot({ variant, position }: Board): Root {
  const rule = variant.name;
  const { cells, turn } = position;
  const pits = pitCount(cells);
  if (setUpFor !== `${pits} ${rule}`) {
    setUpFor = `${pits} ${rule}`;
    configure(pits, variant);
    useWeights((pits === NETWORK_PITS && weightsByRule.get(rule)) || null);
    estimates.clear();
    proofs.clear();
    resetEndgames();
  }
  estimates.age();
  proofs.age();
  load(ROOT, position);
  const moves: RootMove[] = [];
  for (let pit = pits - 1; pit >= 0; pit--) {
    if (stonesAt(ROOT, pit) === 0) continue;
    const slot = childSlot(0, pit);
    moves.push({ pit, slot, effect: play(ROOT, pit, slot), estimate: 0, exact: null });
  }
  return { stones: stonesInPlay(cells), lead: leadOf(cells, turn), moves };
}
