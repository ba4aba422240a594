import { leadOf, otherSeat, pitCount, rowOf, stonesInPlay } from '../game/position';
import type { Board } from '../game/tactics';
import type { Rule, Variant } from '../game/variant';
import type { BookMove } from './book';
import { kernel, write } from './wasm';
import { NETWORK_PITS, WEIGHT_COUNT } from './kernel/network';

const weightsByRule = new Map<Rule, Int8Array>();
const setUp = { pits: 0, rule: '', learned: false };

/** The rule whose weights serve a variant. Playing on changes values little, but the leftovers do. */
export const weightsRuleOf = (variant: Variant): Rule =>
  variant.without('play-on', 'majority').name;

export const hasWeights = (rule: Rule): boolean => weightsByRule.has(rule);

/** Gives the engine the learned evaluation for a rule. Without it, the general one is used. */
export function provideWeights(rule: Rule, weights: Int8Array): void {
  if (weights.length !== WEIGHT_COUNT) throw new Error('The weights do not fit the network.');
  weightsByRule.set(rule, weights);
  forget();
}

/** Makes the next search start from nothing, so that it can be repeated exactly. */
export function forget(): void {
  setUp.pits = 0;
}

/** What the engine knows is kept while the board and the rule stay the same. */
function configure(pits: number, variant: Variant): void {
  const { name: rule, traits } = variant.playedOut;
  if (setUp.pits === pits && setUp.rule === rule) return;
  const weights = pits === NETWORK_PITS && weightsByRule.get(weightsRuleOf(variant));
  Object.assign(setUp, { pits, rule, learned: !!weights });
  const { captureFrom, relays, turkish, leftovers, playsOn } = traits;
  kernel.setRules(pits, Math.min(256, captureFrom), relays, turkish, leftovers, playsOn);
  if (weights) write(kernel.weightsAddress(), weights);
  kernel.useWeights(!!weights);
  kernel.forget();
}

/** What a move nets from here on: `estimate` in units, and the rest in stones. */
export interface RootMove extends BookMove {
  readonly pit: number;
  estimate: number;
  /** Proven bounds. */
  least: number;
  most: number;
}

export interface Root {
  readonly pits: number;
  readonly stones: number;
  /** The mover's lead in the stores, which turns a net share into a final difference. */
  readonly lead: number;
  /** Whether the evaluation is a learned one. */
  readonly learned: boolean;
  /** The most promising first. */
  readonly moves: RootMove[];
}

/** Sets the kernel up on a position that is not over. `book` is what that says of each pit. */
export function openRoot(
  { variant, position }: Board,
  book: readonly (BookMove | undefined)[] = [],
): Root {
  const { cells, turn } = position;
  const pits = pitCount(cells);
  const row = rowOf(cells, turn);
  configure(pits, variant);
  const padding = Array<number>(8 - pits).fill(0);
  write(kernel.rootAddress(), [...row, ...padding, ...rowOf(cells, otherSeat(turn)), ...padding]);
  kernel.openRoot();

  const moves: RootMove[] = [];
  for (let pit = pits - 1; pit >= 0; pit--) {
    if (row[pit] === 0) continue;
    const { least = -Infinity, most = Infinity, published } = book[pit] ?? {};
    moves.push({
      pit,
      published,
      estimate: kernel.guess(pit),
      least: Math.max(least, kernel.knownLeast(pit)),
      most: Math.min(most, kernel.knownMost(pit)),
    });
  }
  moves.sort((a, b) => b.estimate - a.estimate);
  return {
    pits,
    stones: stonesInPlay(cells),
    lead: leadOf(cells, turn),
    learned: setUp.learned,
    moves,
  };
}
