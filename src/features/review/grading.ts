import type { Analysis, MoveAnalysis } from '../../engine/analysis';
import { isProven } from '../../engine/client';
import type { Question } from '../../engine/service';
import type { Player } from '../../game/player';
import { sum, wholeStones } from '../../game/position';
import { inPieOpening, rewind, type Timeline } from '../../game/timeline';

export type Grade = 'best' | 'good' | 'slip' | 'mistake' | 'blunder';

export interface Judgement {
  readonly grade: Grade;
  /** Stones given away: how much the final difference falls. */
  readonly loss: number;
  readonly proven: boolean;
  readonly played: MoveAnalysis;
  readonly best: MoveAnalysis;
}

/** Estimates drift by a stone or two from one depth to the next, so less than this is no fault. */
const NOISE = 2.5;
/** Estimates this close cannot be told apart. */
const AS_GOOD = 1;

/** Judges a move by the last of `analyses`. An estimated loss is a fault only if all agree. */
export function judge(pit: number, analyses: readonly Analysis[]): Judgement {
  const playedIn = ({ moves }: Analysis) => moves.find((move) => move.pit === pit)!;
  const lossIn = (analysis: Analysis) => {
    const { value, decides } = playedIn(analysis);
    return decides ? 0 : Math.max(0, analysis.moves[0]!.value - value);
  };
  const deepest = analyses.at(-1)!;
  const [best, played] = [deepest.moves[0]!, playedIn(deepest)];
  const isRuledOut = (move: MoveAnalysis) => move.proven || move.most <= best.value;
  const proven = best.proven && played.proven && deepest.moves.every(isRuledOut);
  const agreed = proven ? lossIn(deepest) : Math.min(...analyses.map(lossIn));
  // The difference of the two figures as they are shown.
  const loss = lossIn(deepest) && wholeStones(best.value) - wholeStones(played.value);
  const sound = agreed < AS_GOOD ? 'best' : !proven && agreed < NOISE ? 'good' : null;
  const grade = sound ?? (loss < 4 ? 'slip' : loss < 8 ? 'mistake' : 'blunder');
  return { grade, loss, proven, played, best };
}

/** Each further this many stones given away halves a move's score. */
const HALVING = 3;

/** The mean score of a player's choices, from 0 to 100. A best move scores 100. */
export function accuracyOf(judgements: readonly Judgement[]): number | null {
  const scores = judgements.map(({ grade, loss }) =>
    grade === 'best' ? 100 : 100 / 2 ** (loss / HALVING),
  );
  return scores.length > 0 ? Math.round(sum(scores) / scores.length) : null;
}

export const isFault = ({ grade }: Judgement): boolean => grade !== 'best' && grade !== 'good';

/** Under the pie rule the opener aims for balance, not for the most stones. */
export const isPieOpening = (game: Timeline, index: number): boolean =>
  inPieOpening(rewind(game, index + 1));

export interface JudgedStep {
  readonly index: number;
  readonly player: Player;
  readonly judgement: Judgement;
}

const sideOf = ({ value }: MoveAnalysis) => Math.sign(wholeStones(value));

/** Whether a move changed who was winning. */
export const turnsTheGame = ({ best, played }: Judgement): boolean =>
  sideOf(best) !== sideOf(played);

/** The last fault that turned the game; failing that, the costliest. */
export function keyMove(steps: readonly JudgedStep[]): JudgedStep | undefined {
  const faults = steps.filter(({ judgement }) => isFault(judgement));
  return (
    faults.findLast(({ judgement }) => turnsTheGame(judgement)) ??
    faults.toSorted((a, b) => b.judgement.loss - a.judgement.loss)[0]
  );
}

/** What a whole game's first looks may take, and what any one of them may. */
const GAME_MS = 3000;
const POSITION_MS = 50;
const SECOND_LOOK = 2.5;

/** Searches the position after `length` steps, and again for longer if its move looks a fault. */
export async function reviewPosition(
  game: Timeline,
  length: number,
  analyse: (question: Question<'analyse'>) => Promise<Analysis>,
): Promise<Analysis[]> {
  const { position, rules, over } = rewind(game, length);
  if (over) return [];
  const ms = Math.min(POSITION_MS, GAME_MS / game.steps.length);
  const look = (time: number) =>
    analyse({ kind: 'analyse', position, rule: rules.rule, limit: { ms: time } });

  const first = await look(ms);
  const pit = game.steps[length]?.move?.pit;
  const suspect = pit !== undefined && !isProven(first) && judge(pit, [first]).loss >= NOISE;
  return suspect ? [first, await look(ms * SECOND_LOOK)] : [first];
}
