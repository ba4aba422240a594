import type { OpponentId } from '../game/opponents';
import { canSwap, inPieOpening, type PieStage, type Timeline } from '../game/timeline';
import type { Question } from './service';

export const pieStageOf = (game: Timeline): PieStage =>
  canSwap(game) ? 'offer' : inPieOpening(game) ? 'opening' : null;

/** All that the engine needs to know of a game. */
const situationIn = (game: Timeline) => ({
  position: game.position,
  rule: game.variant.name,
  pie: pieStageOf(game),
});

export const analysisQuestion = (game: Timeline, ms: number): Question<'analyse'> => ({
  kind: 'analyse',
  ...situationIn(game),
  limit: { ms },
});

export const moveQuestion = (
  game: Timeline,
  opponent: OpponentId,
  seed: number,
): Question<'decide'> => ({
  kind: 'decide',
  ...situationIn(game),
  opponent,
  seed,
});
