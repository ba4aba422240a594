import type { Services } from '../../app/services';
import { pieStageOf } from '../../engine/questions';
import { positionId } from '../../game/position-id';
import { playersHere, timelineOf } from '../../game/record';
import { choiceOf, rewind, type Choice, type Timeline } from '../../game/timeline';
import { loadInsights } from '../../storage/reviews';

/** Only the latest reviews are looked through. */
const MOST_GAMES = 100;

/** A proven fault by somebody at this device, from a game that was reviewed. */
export interface Mistake {
  /** Made from the position, as a puzzle's is. */
  id: string;
  key: string;
  before: Timeline;
  choice: Choice;
}

/** The latest first, each position once. */
export async function findMistakes({
  storage,
  games,
}: Pick<Services, 'storage' | 'games'>): Promise<Mistake[]> {
  const mistakes = new Map<string, Mistake>();
  for (const [key, { moves, faults }] of await loadInsights(storage, MOST_GAMES)) {
    const slot = await games.load(key).catch(() => null);
    if (
      slot?.status !== 'saved' ||
      slot.record.kind !== 'played' ||
      !slot.record.moves.startsWith(moves)
    )
      continue;
    const game = timelineOf(slot.record);
    for (const { index, player, proven } of faults) {
      const step = game.steps[index];
      if (!step || !proven || !playersHere(slot.record).includes(player)) continue;
      const before = rewind(game, index);
      // The same stones are another problem while a swap is still to come.
      const id = `m${positionId(game.rules.rule, before.position)}${pieStageOf(before) ?? ''}`;
      if (!mistakes.has(id)) mistakes.set(id, { id, key, before, choice: choiceOf(step) });
    }
  }
  return [...mistakes.values()];
}
