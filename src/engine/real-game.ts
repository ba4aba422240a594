import { leadOf, sum } from '../game/position';
import { turnsAlong, type Board } from '../game/tactics';
import { SWAP, type Choice, type PieStage } from '../game/timeline';
import { bestOf, exactValue, isDecided, opposite, valueWithin, type Value } from '../game/value';

/*
 * The search plays every game to its last stone, and knows of no swap. This is the one place that
 * turns its values into those of the game being played, and the app is given no others.
 */

/** A choice, with its value for the player who makes it. */
export interface ValuedChoice extends Value {
  readonly choice: Choice;
  /** The choice itself, then best play for both sides. */
  readonly line: readonly Choice[];
}

export interface Analysis {
  /** Every legal choice, the best first. A proven win comes before any estimate. */
  readonly choices: readonly ValuedChoice[];
  /** How many moves ahead the estimates looked. */
  readonly depth: number;
  /** False where a majority ends the game, since a search then proves only who wins. */
  readonly provesMargins: boolean;
}

/** What the search or the book says of a move. The line starts with that move. */
export interface PlayedOut extends Omit<Value, 'proven'> {
  readonly line: readonly number[];
}

/** Whether a longer search could prove nothing more. */
export const isSettled = ({ choices, provesMargins }: Analysis): boolean =>
  choices.every((each) => (provesMargins ? each.proven : isDecided(each)));

/** Stopping at a majority never changes who wins, but it may make the margin wider or narrower. */
function atRealEnd({ variant, position }: Board, move: PlayedOut): Value {
  const { value, least, most, published, line } = move;
  const { ends, after } = variant.move(position, line[0]!);
  if (ends) return exactValue(leadOf(after.cells, position.turn));
  if (!variant.has('majority')) return valueWithin(least, most, value, published);
  const total = sum(position.cells);
  return valueWithin(
    least < 0 ? -total : Math.sign(least),
    most > 0 ? total : Math.sign(most),
    value,
    published && value === 0,
  );
}

/** The opener's value once the turn is over and the opponent takes the better side. */
function worseSide(kept: Value): Value {
  const swapped = opposite(kept);
  return valueWithin(
    Math.min(kept.least, swapped.least),
    Math.min(0, kept.most, swapped.most),
    -Math.abs(kept.value) || 0,
    kept.published,
  );
}

/** A move in the opening turn of a pie game. `kept` is its value if no swap were to follow. */
function beforeSwap(board: Board, kept: Value, pits: readonly number[]): ValuedChoice {
  const choice = pits[0]!;
  const turn = turnsAlong(board, pits)[0]!;
  const { ends, again, after } = turn.at(-1)!;
  const swaps = !ends && !again && kept.value > 0;
  const line: Choice[] = [...pits];
  if (swaps) line.splice(turn.length, 0, SWAP);
  if (turn[0]!.ends) return { ...kept, choice, line };
  if (!turn[0]!.again) return { ...worseSide(kept), choice, line };

  // The rest of this turn was searched for the most stones, so some other way on may be more even.
  const lead = leadOf(after.cells, board.position.turn);
  const least = ends ? lead : -sum(after.cells);
  const guess = ends ? lead : worseSide(kept).value;
  return { ...valueWithin(least, Math.max(0, kept.most), guess), choice, line };
}

/** What a move is worth in the game being played. */
export function realMove(board: Board, pie: PieStage, move: PlayedOut): ValuedChoice {
  const value = atRealEnd(board, move);
  if (pie === 'opening') return beforeSwap(board, value, move.line);
  return { ...value, choice: move.line[0]!, line: move.line };
}

/** A move that earns another in the opening turn is worth as much as the best way on. */
export function goingOn(pit: number, { choices }: Analysis): ValuedChoice {
  const published = choices.every((each) => each.published);
  return { ...bestOf(choices), published, choice: pit, line: [pit, ...choices[0]!.line] };
}

/** Puts valued moves in order, with the swap among them if it is on offer. */
export function realAnalysis(
  { variant }: Board,
  pie: PieStage,
  moves: readonly ValuedChoice[],
  depth: number,
): Analysis {
  const provesMargins = !variant.has('majority');
  // Where only who wins can be proven, a win on the spot comes before any other.
  const sureness = ({ least, proven }: Value) =>
    least <= 0 ? 0 : proven && !provesMargins ? 2 : 1;
  const ranked = (choices: readonly ValuedChoice[]) =>
    choices.toSorted((a, b) => sureness(b) - sureness(a) || b.value - a.value);
  const pits = ranked(moves);
  if (pie !== 'offer') return { choices: pits, depth, provesMargins };
  const line = [SWAP, ...pits[0]!.line] as const;
  const swap: ValuedChoice = { ...opposite(bestOf(pits)), choice: SWAP, line };
  return { choices: ranked([...pits, swap]), depth, provesMargins };
}
