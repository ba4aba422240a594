import * as v from 'valibot';
import { SWAP } from '../game/timeline';
import { variantOf } from '../game/variant';
import { count, zeroOrOne } from './schema';
import { GAME, INSIGHT, readSlot, REVIEW } from './slots';
import type { KeyValueStorage } from './storage';

/* What reviews have found. It can all be worked out again, so whatever cannot be read or written is let go. */

/** Format 1 has no number. It valued every game as played to its last stone, with no swap. */
const FORMAT = 2;

const value = {
  value: v.number(),
  proven: v.boolean(),
  least: v.number(),
  most: v.number(),
  published: v.boolean(),
};
const choice = v.union([count, v.literal(SWAP)]);
const listOf = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.readonly());

const analysis = v.object({
  depth: count,
  provesMargins: v.boolean(),
  choices: listOf(v.object({ ...value, choice, line: listOf(choice) })),
});

const analysisOfFormat1 = v.pipe(
  v.object({
    depth: count,
    moves: v.array(v.object({ ...value, pit: count, line: listOf(count) })),
  }),
  v.transform(({ depth, moves }): v.InferOutput<typeof analysis> => ({
    depth,
    provesMargins: true,
    choices: moves.map(({ pit, ...move }) => ({ ...move, choice: pit })),
  })),
);

const review = v.object({
  /** The moves that were reviewed. A game may have gone on, or back, since. */
  moves: v.string(),
  /** By the number of moves played: the searches of that position. */
  analyses: v.array(v.optional(v.array(v.union([analysis, analysisOfFormat1])))),
});

const insight = v.object({
  moves: v.string(),
  /** False of one that was stored without each fault's `loss` and `decisive`, which is made again. */
  isWhole: v.optional(v.boolean(), false),
  /** By player. Null for one who had no choice. */
  accuracy: v.strictTuple([v.nullable(v.number()), v.nullable(v.number())]),
  faults: v.array(
    v.object({
      index: count,
      player: zeroOrOne,
      kind: v.nullable(v.string()),
      proven: v.boolean(),
      loss: v.optional(v.number(), 0),
      /** Whether it is the one by which its player let the game go. */
      decisive: v.optional(v.boolean(), false),
    }),
  ),
});

export type StoredReview = v.InferOutput<typeof review>;
/** The little of a finished review that records and puzzles need. */
export type Insight = v.InferOutput<typeof insight>;

/** Whether what is stored under a game's key is true of that game. */
async function holdsForGame(storage: KeyValueStorage, key: string, stored: unknown) {
  const { format } = Object(stored);
  if (format !== undefined) return format === FORMAT;
  const slot = readSlot(key, await storage.get(GAME + key).catch(() => undefined));
  if (slot.status !== 'saved') return false;
  const { pie, rule } = slot.record.rules;
  return !pie && !variantOf(rule).has('majority');
}

export async function loadReview(
  storage: KeyValueStorage,
  key: string,
): Promise<StoredReview | undefined> {
  const stored = await storage.get(REVIEW + key).catch(() => null);
  const parsed = v.safeParse(review, stored);
  return parsed.success && (await holdsForGame(storage, key, stored)) ? parsed.output : undefined;
}

export const saveReview = (
  storage: KeyValueStorage,
  key: string,
  found: StoredReview,
  summary?: Insight,
): Promise<void> =>
  storage
    .update([], () => [
      [REVIEW + key, { format: FORMAT, ...found }],
      [INSIGHT + key, summary && { format: FORMAT, ...summary }],
    ])
    .catch(() => {});

/** By game's key, the newest games first. */
export async function loadInsights(
  storage: KeyValueStorage,
  limit?: number,
): Promise<Map<string, Insight>> {
  const entries = await storage.entries(INSIGHT, { limit }).catch(() => []);
  const insights = await Promise.all(
    entries.map(async ([name, stored]): Promise<[string, Insight][]> => {
      const key = name.slice(INSIGHT.length);
      const parsed = v.safeParse(insight, stored);
      return parsed.success && (await holdsForGame(storage, key, stored))
        ? [[key, parsed.output]]
        : [];
    }),
  );
  return new Map(insights.flat());
}
