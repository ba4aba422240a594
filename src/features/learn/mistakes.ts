import type { Services } from '../../app/services';
import type { Task } from '../../board/exercise.svelte';
import { pieStageOf } from '../../engine/questions';
import { SKILLS, type Skill } from '../../game/skills';
import { positionId } from '../../game/position-id';
import { sideOf, timelineOf } from '../../game/record';
import { choiceOf, rewind, type Choice, type Timeline } from '../../game/timeline';
import { loadInsights, loadReview, type Insight } from '../../storage/reviews';
import type { KeyValueStorage } from '../../storage/storage';
import { retryTask } from '../review';

/** Only the latest reviews are looked through. */
const MOST_GAMES = 100;
/** Any more would bury the ones that mattered. */
const MOST_FROM_A_GAME = 2;

/** A fault by the current person, from a game that was reviewed. */
export interface Mistake {
  /** Made from the position, as a puzzle's is. */
  id: string;
  key: string;
  before: Timeline;
  choice: Choice;
  skill: Skill | null;
}

/** The one that lost the game, though its size may be an estimate, and then the largest that are proven. */
const worthPractising = (faults: Insight['faults']) =>
  faults
    .filter(({ proven, decisive }) => proven || decisive)
    .sort((a, b) => Number(b.decisive) - Number(a.decisive) || b.loss - a.loss)
    .slice(0, MOST_FROM_A_GAME);

/** Those to practise, the latest games' first and each position once; and the kind of every fault. */
export async function findMistakes({
  storage,
  games,
  people,
}: Pick<Services, 'storage' | 'games' | 'people'>): Promise<{
  mistakes: Mistake[];
  kinds: (string | null)[];
}> {
  const mistakes = new Map<string, Mistake>();
  const kinds = [];
  for (const [key, { moves, faults }] of await loadInsights(storage, MOST_GAMES)) {
    const slot = await games.load(key).catch(() => null);
    if (slot?.status !== 'saved' || !slot.record.moves.startsWith(moves)) continue;
    const side = sideOf(slot.record, people.current.id, people);
    const game = timelineOf(slot.record);
    const own = faults.filter(({ player }) => player === side);
    kinds.push(...own.map(({ kind }) => kind));
    for (const { index, kind } of worthPractising(own)) {
      const step = game.steps[index];
      if (!step) continue;
      const before = rewind(game, index);
      // The same stones are another problem while a swap is still to come.
      const id = `m${positionId(game.rules.rule, before.position)}${pieStageOf(before) ?? ''}`;
      const skill = SKILLS.find((each) => each === kind) ?? null;
      if (!mistakes.has(id)) mistakes.set(id, { id, key, before, choice: choiceOf(step), skill });
    }
  }
  return { mistakes: [...mistakes.values()], kinds };
}

export async function mistakeTask(
  { key, before, choice }: Mistake,
  storage: KeyValueStorage,
): Promise<Task | undefined> {
  const analysis = (await loadReview(storage, key))?.analyses[before.steps.length]?.at(-1);
  return analysis && retryTask(before, choice, analysis);
}
