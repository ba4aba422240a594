import { analysisQuestion, pieStageOf } from '../../engine/questions';
import { isSettled, type Analysis, type ValuedChoice } from '../../engine/real-game';
import type { Question } from '../../engine/service';
import { reasonAgainst, type Explanation } from '../../game/faults';
import type { Player } from '../../game/player';
import { sum, wholeStones } from '../../game/position';
import { netGainOf } from '../../game/tactics';
import { choiceOf, pitsOf, rewind, SWAP, type Choice, type Timeline } from '../../game/timeline';
import { bestOf, type Value } from '../../game/value';

export type Grade = 'best' | 'good' | 'slip' | 'mistake' | 'blunder';

export interface Judgement {
  readonly grade: Grade;
  /** Stones given away: how much the final difference falls. It is exact only by a proof of `stones`. */
  readonly loss: number;
  /** What is proven: the stones given away, only what the choice did to who wins, or nothing. */
  readonly proof: 'stones' | 'result' | null;
  readonly played: ValuedChoice;
  readonly best: ValuedChoice;
}

/** Estimates drift by a stone or two from one depth to the next, so less than this is no fault. */
const NOISE = 2.5;
/** Estimates this close cannot be told apart. */
const AS_GOOD = 1;

const sideOf = ({ value }: Value) => Math.sign(wholeStones(value));

/** Whether a choice changed who was winning. */
export const turnsTheGame = ({ best, played }: Pick<Judgement, 'best' | 'played'>): boolean =>
  sideOf(best) !== sideOf(played);

const gradeOfLoss = (stones: number): Grade =>
  stones < 4 ? 'slip' : stones < 8 ? 'mistake' : 'blunder';

/** The difference of the two figures as they are shown. */
const lossBetween = (best: Value, played: Value) =>
  Math.max(0, wholeStones(best.value) - wholeStones(played.value));

const valueIn = ({ choices }: Analysis, choice: Choice) =>
  choices.find((each) => each.choice === choice)!;

/** The judgement, if the proofs are enough for one. */
function byProof(choice: Choice, analysis: Analysis): Judgement | null {
  const { choices, provesMargins } = analysis;
  const [top, played, position] = [choices[0]!, valueIn(analysis, choice), bestOf(choices)];
  if (provesMargins && position.proven && top.proven && played.proven) {
    const loss = lossBetween(top, played);
    return { grade: loss ? gradeOfLoss(loss) : 'best', loss, proof: 'stones', played, best: top };
  }

  const best = choices.find(({ least }) => Math.sign(least) > Math.sign(played.most));
  if (best) {
    const loss = lossBetween(best, played);
    const gradeOfResult = best.least > 0 && played.most < 0 ? 'blunder' : 'mistake';
    const grade = provesMargins ? gradeOfLoss(loss) : gradeOfResult;
    return { grade, loss, proof: 'result', played, best };
  }

  if (provesMargins || Math.sign(played.least) < Math.sign(position.most)) return null;
  const isUnbeaten = choices.every((each) => each === played || each.most <= played.least);
  return { grade: isUnbeaten ? 'best' : 'good', loss: 0, proof: 'result', played, best: top };
}

/** An estimated loss is a fault only if all the searches agree. */
function byEstimate(choice: Choice, analyses: readonly Analysis[]): Judgement {
  const deepest = analyses.at(-1)!;
  const [best, played] = [deepest.choices[0]!, valueIn(deepest, choice)];
  const agreed = Math.min(
    ...analyses.map((each) => each.choices[0]!.value - valueIn(each, choice).value),
  );
  // A swap's value is the best pit's turned round, so their difference holds any error twice.
  const noise = choice === SWAP || best.choice === SWAP ? 2 * NOISE : NOISE;
  const matters = deepest.provesMargins || turnsTheGame({ best, played });
  const loss = matters ? lossBetween(best, played) : 0;
  const sound = agreed < AS_GOOD ? 'best' : agreed < noise || !matters ? 'good' : null;
  return { grade: sound ?? gradeOfLoss(loss), loss, proof: null, played, best };
}

/** Judges a choice by the searches of its position, the deepest last. */
export const judge = (choice: Choice, analyses: readonly Analysis[]): Judgement =>
  byProof(choice, analyses.at(-1)!) ?? byEstimate(choice, analyses);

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

/** Whether the swap is at stake in a fault, so that no capture or chain on the board explains it. */
export const isAboutSides = (before: Timeline, { played, best }: Judgement): boolean =>
  pieStageOf(before) === 'opening' || played.choice === SWAP || best.choice === SWAP;

/** What on the board accounts for a fault, if anything does. */
export const reasonForFault = (before: Timeline, judgement: Judgement): Explanation | null =>
  isAboutSides(before, judgement)
    ? null
    : reasonAgainst(before, pitsOf(judgement.played.line), pitsOf(judgement.best.line), judgement);

export interface JudgedStep {
  readonly index: number;
  readonly player: Player;
  readonly judgement: Judgement;
}

/** The last fault that turned the game; failing that, the costliest. */
export function keyMove(steps: readonly JudgedStep[]): JudgedStep | undefined {
  const faults = steps.filter(({ judgement }) => isFault(judgement));
  return (
    faults.findLast(({ judgement }) => turnsTheGame(judgement)) ??
    faults.toSorted((a, b) => b.judgement.loss - a.judgement.loss)[0]
  );
}

/** A choice that was the only good one, and was neither forced nor the one that a glance picks. */
export interface Find {
  /** The stones that the next best choice gives away. */
  readonly gap: number;
  /** What that figure is worth. Where a game stops at over half, stones beyond that mean nothing. */
  readonly gapIs: 'exact' | 'estimate' | 'meaningless';
  /** Whether that would have changed who was winning. */
  readonly decides: boolean;
  /** Whether that is proven, or two searches agree on it. */
  readonly isSure: boolean;
}

const CLEAR_GAP = 3;

export function findOf(
  before: Timeline,
  choice: Choice,
  analyses: readonly Analysis[],
): Find | null {
  const deepest = analyses.at(-1)!;
  const moves = before.variant.legalMoves(before.position);
  const move = moves.find(({ pit }) => pit === choice);
  if (!move || moves.length < 3 || deepest.choices[0]!.choice !== choice) return null;
  const isObvious =
    move.again || moves.every((other) => other === move || netGainOf(other) < netGainOf(move));
  const gapIn = (each: Analysis) =>
    valueIn(each, choice).value -
    Math.max(...each.choices.filter((other) => other.choice !== choice).map(({ value }) => value));
  const isExact = deepest.choices.every(({ proven }) => proven);
  const gap = isExact ? gapIn(deepest) : Math.min(...analyses.map(gapIn));
  const decides = turnsTheGame({ best: deepest.choices[0]!, played: deepest.choices[1]! });
  if (isObvious || gap < CLEAR_GAP || !(deepest.provesMargins || decides)) return null;
  const gapIs = !deepest.provesMargins ? 'meaningless' : isExact ? 'exact' : 'estimate';
  return {
    gap: Math.floor(gap),
    gapIs,
    decides,
    isSure: isSettled(deepest) || analyses.length > 1,
  };
}

/** What a whole game's first looks may take, and what any one of them may. */
const GAME_MS = 3000;
const POSITION_MS = 50;
const SECOND_LOOK = 2.5;
/** The opening turn of a pie game shares its time among all the ways through it. */
const PIE_OPENING_LOOK = 2;

/** Searches the position after `length` steps, and again for longer if its choice looks a fault or a find. */
export async function reviewPosition(
  game: Timeline,
  length: number,
  analyse: (question: Question<'analyse'>) => Promise<Analysis>,
): Promise<Analysis[]> {
  const then = rewind(game, length);
  if (then.over) return [];
  const looks = pieStageOf(then) === 'opening' ? PIE_OPENING_LOOK : 1;
  const ms = looks * Math.min(POSITION_MS, GAME_MS / game.steps.length);

  const first = await analyse(analysisQuestion(then, ms));
  const step = game.steps[length];
  if (!step || isSettled(first)) return [first];
  const choice = choiceOf(step);
  const isNotable = judge(choice, [first]).loss >= NOISE || findOf(then, choice, [first]);
  return isNotable ? [first, await analyse(analysisQuestion(then, ms * SECOND_LOOK))] : [first];
}
