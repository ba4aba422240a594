import type { Services } from '../../app/services';
import { pieStageOf } from '../../engine/questions';
import { positionId } from '../../game/position-id';
import { sideOf, timelineOf } from '../../game/record';
import { choiceOf, rewind, type Choice, type Timeline } from '../../game/timeline';
import { loadInsights } from '../../storage/reviews';

/** Only the latest reviews are looked through. */
const MOST_GAMES = 100;

/** A proven fault by the current person, from a game that was reviewed. */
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
  people,
}: Pick<Services, 'storage' | 'games' | 'people'>): Promise<Mistake[]> {
  const mistakes = new Map<string, Mistake>();
  for (const [key, { moves, faults }] of await loadInsights(storage, MOST_GAMES)) {
    const slot = await games.load(key).catch(() => null);
    if (slot?.status !== 'saved' || !slot.record.moves.startsWith(moves)) continue;
    const side = sideOf(slot.record, people.current.id, people);
    const game = timelineOf(slot.record);
    for (const { index, player, proven } of faults) {
      const step = game.steps[index];
      if (!step || !proven || player !== side) continue;
      const before = rewind(game, index);
      // The same stones are another problem while a swap is still to come.
      const id = `m${positionId(game.rules.rule, before.position)}${pieStageOf(before) ?? ''}`;
      if (!mistakes.has(id)) mistakes.set(id, { id, key, before, choice: choiceOf(step) });
    }
  }
  return [...mistakes.values()];
}
