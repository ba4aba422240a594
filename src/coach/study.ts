import type { Analysis } from '../engine/analysis';
import type { Question } from '../engine/service';
import { isOver } from '../game/position';
import { rewind, type Timeline } from '../game/timeline';
import { isProven, judge, NOISE } from './grading';

/** What a whole game's first looks may take, and what any one of them may. */
const GAME_MS = 10_000;
const POSITION_MS = 160;
const SECOND_LOOK = 2.5;

/** Searches the position after `length` steps, and again for longer if its move looks a fault. */
export async function studyPosition(
  game: Timeline,
  length: number,
  analyse: (question: Question) => Promise<Analysis>,
): Promise<Analysis[]> {
  const { position, rules } = rewind(game, length);
  if (isOver(position.cells)) return [];
  const ms = Math.min(POSITION_MS, GAME_MS / game.steps.length);
  const look = (time: number) => analyse({ position, rule: rules.rule, limit: { ms: time } });

  const first = await look(ms);
  const pit = game.steps[length]?.move?.pit;
  const suspect = pit !== undefined && !isProven(first) && judge(pit, [first]).loss >= NOISE;
  return suspect ? [first, await look(ms * SECOND_LOOK)] : [first];
}
