import * as v from 'valibot';
import { count, zeroOrOne } from './schema';
import { INSIGHT, REVIEW } from './slots';
import type { KeyValueStorage } from './storage';

/* What reviews have found. It can all be worked out again, so whatever cannot be read or written is let go. */

const move = v.object({
  pit: count,
  value: v.number(),
  proven: v.boolean(),
  least: v.number(),
  most: v.number(),
  published: v.boolean(),
  decides: v.boolean(),
  line: v.array(count),
});

const analysis = v.object({ depth: count, moves: v.array(move) });

const review = v.object({
  /** The moves that were reviewed. A game may have gone on, or back, since. */
  moves: v.string(),
  /** By the number of moves played: the searches of that position. */
  analyses: v.array(v.optional(v.array(analysis))),
});

const insight = v.object({
  moves: v.string(),
  /** By player. Null for one who had no choice. */
  accuracy: v.strictTuple([v.nullable(v.number()), v.nullable(v.number())]),
  faults: v.array(
    v.object({
      index: count,
      player: zeroOrOne,
      kind: v.nullable(v.string()),
      proven: v.boolean(),
    }),
  ),
});

export type StoredReview = v.InferOutput<typeof review>;
/** The little of a finished review that records and puzzles need. */
export type Insight = v.InferOutput<typeof insight>;

export async function loadReview(
  storage: KeyValueStorage,
  key: string,
): Promise<StoredReview | undefined> {
  const stored = await storage.get(REVIEW + key).catch(() => null);
  return v.is(review, stored) ? stored : undefined;
}

export const saveReview = (
  storage: KeyValueStorage,
  key: string,
  found: StoredReview,
  summary?: Insight,
): Promise<void> =>
  storage
    .update([], () => [
      [REVIEW + key, found],
      [INSIGHT + key, summary],
    ])
    .catch(() => {});

/** By game's key, the newest games first. */
export async function loadInsights(
  storage: KeyValueStorage,
  limit?: number,
): Promise<Map<string, Insight>> {
  const entries = await storage.entries(INSIGHT, { limit }).catch(() => []);
  return new Map(
    entries.flatMap(([key, value]) =>
      v.is(insight, value) ? [[key.slice(INSIGHT.length), value]] : [],
    ),
  );
}
