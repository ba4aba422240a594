import { arrive } from '../game/arrival';
import type { Deleted, Games } from './games.svelte';
import type { SavedGame } from './slots';

/** Brings a deleted game back. If a comment or a link has done so meanwhile, the two become one. */
export async function restore(games: Games, { order, ...game }: Deleted): Promise<SavedGame> {
  const namesakes = (await games.withId(game.record.id)).games;
  const since = namesakes.filter(({ key, record }) => key === game.key || record.order > order);
  for (const { key, record: base } of since) {
    const { kind, record } = arrive(base, [game]);
    if (kind === 'new' || kind === 'fork') continue;
    await games.save({ key, record }, base, false);
    return { key, record };
  }
  await games.undelete(game);
  return game;
}
