import { lasting } from '../../app/lasting.svelte';
import type { Services } from '../../app/services';
import { playersHere, sideOf, timelineOf } from '../../game/record';
import { loadInsights, loadReview, saveReview, type StoredReview } from '../../storage/reviews';
import { withOutcome, type SavedGame } from '../../storage/slots';
import { Review } from './review.svelte';

type Parts = Pick<Services, 'engine' | 'storage' | 'games' | 'people'>;

/** A person's newest finished games are reviewed when they look at their records or practise. */
const CATCH_UP = 20;

const underWay = new WeakMap<Parts['games'], Map<string, Review>>();

/** A game's one review, shared by every screen. Whenever it stops, what it has found is stored. */
export function reviewOf(
  { key, record }: SavedGame,
  { engine, storage, games }: Parts,
  known?: StoredReview,
): Review {
  const reviews = underWay.get(games) ?? new Map<string, Review>();
  underWay.set(games, reviews);
  const name = `${key} ${record.moves}`;

  async function keep(): Promise<void> {
    // A review is removed with its game, so none may be left for a game that went meanwhile.
    const slot = await games.load(key).catch(() => null);
    if (slot?.status === 'saved')
      await saveReview(storage, key, review.found, review.insightAfter(slot.record.forfeit));
    if (review.status !== 'running') reviews.delete(name);
  }

  const review =
    reviews.get(name) ?? lasting(() => new Review(engine, timelineOf(record), known, keep));
  reviews.set(name, review);
  return review;
}

/** Reviews a finished game to its end, whatever the player does meanwhile. Gives whether it got there. */
export async function reviewWhole(game: SavedGame, parts: Parts): Promise<boolean> {
  const review = reviewOf(game, parts, await loadReview(parts.storage, game.key));
  await review.run(playersHere(game.record));
  return review.status === 'done';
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
    const insight = insights.get(game.key);
    if (insight?.moves === game.record.moves && insight.isWhole) continue;
    if (!(await reviewWhole(game, parts))) return;
    onreviewed();
  }
}
