import { Player } from './player';
import { isStore, mirroredStart, stored, storeOf, sum, type Position } from './position';
import type { Random } from './random';
import { variantOf, type Rule, type Variant } from './variant';

/** A variant, and the board that it is played on. */
export interface Rules {
  readonly pits: number;
  readonly stones: number;
  readonly rule: Rule;
  readonly pie: boolean;
}

export const STONES = { min: 1, max: 12 } as const;

export const DEFAULT_RULES: Rules = { pits: 6, stones: 6, rule: 'capture-always', pie: false };

/** A small child's game, which is over in about fifteen moves. */
export const SMALL_RULES: Rules = { ...DEFAULT_RULES, pits: 4, stones: 3 };

export const PRESETS = [
  { id: 'kalah', rules: DEFAULT_RULES, randomStart: false },
  {
    id: 'mancala',
    rules: { pits: 6, stones: 4, rule: 'capture-opposite', pie: false },
    randomStart: false,
  },
  {
    id: 'avalanche',
    rules: { pits: 6, stones: 4, rule: 'avalanche', pie: false },
    randomStart: true,
  },
  {
    id: 'mangala',
    rules: { pits: 6, stones: 4, rule: 'mangala.finisher', pie: false },
    randomStart: false,
  },
] as const;

/** Whether they have one board and variant, whatever the pie rule. */
export const sameBoard = (a: Rules, b: Rules): boolean =>
  a.pits === b.pits && a.stones === b.stones && a.rule === b.rule;

export const presetOf = (rules: Rules) => PRESETS.find((each) => sameBoard(each.rules, rules));

const MAX_DEALS = 1000;

/** A random row for both sides. Most avalanche deals are won at once, so those are dealt again. */
export function dealStart(rules: Rules, random: Random): Position {
  const variant = variantOf(rules.rule);
  for (let deals = 1; ; deals++) {
    const row = Array<number>(rules.pits).fill(0);
    for (let left = rules.pits * rules.stones; left > 0; left--) {
      row[Math.floor(random() * rules.pits)]!++;
    }
    const start = mirroredStart(row);
    if (!variant.traits.relays || deals === MAX_DEALS) return start;
    if (!canStoreOver(variant, start, sum(start.cells) / 3)) return start;
  }
}

const canStoreOver = (variant: Variant, position: Position, limit: number): boolean =>
  variant
    .legalMoves(position)
    .some(
      ({ after, again }) =>
        stored(after.cells, 0) > limit || (again && canStoreOver(variant, after, limit)),
    );

export interface HeadStart {
  readonly player: Player;
  readonly stones: number;
}

/** A start with these stones in one store, and none in the other. */
export function withHeadStart({ cells, turn }: Position, given: HeadStart | null): Position {
  const store = given && storeOf(cells, Number(given.player));
  return {
    turn,
    cells: cells.map((count, cell) =>
      cell === store ? given!.stones : isStore(cells, cell) ? 0 : count,
    ),
  };
}
