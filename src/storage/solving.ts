import * as v from 'valibot';
import { checkCells } from '../game/position';
import { count, rules, zeroOrOne } from './schema';
import type { KeyValueStorage } from './storage';

/* Where Best move was left. It is no game, so it is in no backup, and is let go if it cannot be read or written. */

const SOLVING = 'solving';

const draft = v.object({
  rules,
  cells: v.pipe(v.array(count), v.readonly()),
  turn: zeroOrOne,
  /** The seat at the near edge, whose row is entered first. */
  me: zeroOrOne,
  /** Whether the stores were given. Without them, nothing is said of who wins. */
  hasStores: v.boolean(),
  isAlike: v.boolean(),
  /** The cell that the next count goes into. */
  cursor: count,
});

const solving = v.object({
  draft: v.pipe(
    draft,
    v.check(({ cells, rules }) => checkCells(cells).ok && cells.length === 2 * rules.pits + 2),
  ),
  /** Those played from the draft. Null while it is being entered. */
  moves: v.nullable(v.string()),
});

/** A position, as far as it has been entered. */
export type Draft = v.InferOutput<typeof draft>;
export type Solving = v.InferOutput<typeof solving>;

export async function loadSolving(storage: KeyValueStorage): Promise<Solving | undefined> {
  const parsed = v.safeParse(solving, await storage.get(SOLVING).catch(() => null));
  return parsed.success ? parsed.output : undefined;
}

export const saveSolving = (storage: KeyValueStorage, state: Solving): Promise<void> =>
  storage.update([], () => [[SOLVING, state]]).catch(() => {});
