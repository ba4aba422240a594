import type { Services } from '../../app/services';
import { playersHere, sideOf, timelineOf } from '../../game/record';
import { loadInsights, loadReview, saveReview } from '../../storage/reviews';
import { withOutcome, type SavedGame } from '../../storage/slots';
import { Review } from './review.svelte';

type Parts = Pick<Services, 'engine' | 'storage' | 'games' | 'people'>;

/** A person's newest finished games are reviewed when they look at their records or practise. */
const CATCH_UP = 20;

interface Job {
  review: Review;
  /** Resolves once it has stopped, and what it found is stored. */
  kept: Promise<void>;
}

const underWay = new WeakMap<Parts['games'], Map<string, Promise<Job>>>();

/** Reviews a finished game, unless that is under way. It runs to its end and is kept, whatever the player does meanwhile. */
export function reviewOf(
  { key, record }: SavedGame,
  { engine, storage, games }: Parts,
): Promise<Job> {
  const jobs = underWay.get(games) ?? new Map<string, Promise<Job>>();
  underWay.set(games, jobs);
  const name = `${key} ${record.moves}`;

  async function keep(review: Review): Promise<void> {
    await review.run(playersHere(record));
    // A review is removed with its game, so none may be left for a game that went meanwhile.
    const slot = await games.load(key).catch(() => null);
    if (slot?.status === 'saved') await saveReview(storage, key, review.found, review.insight);
    jobs.delete(name);
  }

  async function start(): Promise<Job> {
    const review = new Review(engine, timelineOf(record), await loadReview(storage, key));
    return { review, kept: keep(review) };
  }

  if (!jobs.has(name)) jobs.set(name, start());
  return jobs.get(name)!;
}

/** Reviews, one by one, the current person's latest finished games that have no review. */
export async function catchUp(parts: Parts, signal: AbortSignal, onreviewed: () => void) {
  const { games, people, storage } = parts;
  const { games: newest } = await games.newest();
  const insights = await loadInsights(storage, newest.length || 1);
  const finished = newest
    .map(withOutcome)
    .filter(({ record, outcome }) => outcome.winner !== null && record.moves !== '')
    .filter(({ record }) => sideOf(record, people.current.id, people) !== undefined);
  for (const game of finished.slice(0, CATCH_UP)) {
    if (signal.aborted) return;
    if (insights.get(game.key)?.moves === game.record.moves) continue;
    const { review, kept } = await reviewOf(game, parts);
    await kept;
    if (review.status !== 'done') return;
    onreviewed();
  }
}
