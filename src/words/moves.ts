import { effectOf } from '../game/effect';
import type { Move } from '../game/move';
import { outcomeOf, type Outcome } from '../game/outcome';
import { isStore, other, pitOfCell, seatOfCell, stored, sum, type Seat } from '../game/position';
import type { Refusal } from '../game/result';
import { canSwap, playerAt, playerToMove, type Timeline } from '../game/timeline';
import { inSentence, type Names } from './names';
import { stones } from './plural';

/** What a move would do: a word or two for the board, and a sentence for the caption. */
export function describePreview(move: Move): { badge: string; sentence: string } {
  const { landing, captured, again, ends } = effectOf(move);
  const { cells, turn } = move.before;
  const side = seatOfCell(cells, landing) === turn ? 'your' : 'their';
  const place = isStore(cells, landing) ? 'Kalah' : `pit ${pitOfCell(cells, landing) + 1}`;
  const results = [
    captured > 0 && `captures ${stones(captured)}`,
    again && 'go again',
    ends && 'ends the game',
  ].filter(Boolean);
  const sentence = `Lands in ${side} ${place}${results.length > 0 ? ': ' : ''}${results.join(' and ')}.`;
  if (captured > 0) return { badge: `Capture ${captured}`, sentence };
  if (ends) return { badge: 'Ends game', sentence };
  return { badge: again ? 'Go again' : '', sentence };
}

/** The last step of a game in words, with what it leads to. */
export function describeLastStep(timeline: Timeline, names: Names): string {
  const step = timeline.steps.at(-1);
  if (!step) return '';
  const mover = inSentence(names[step.player]);
  const opponent = inSentence(names[other(step.player)]);
  if (!step.move) return `${mover} swapped sides, so ${opponent} moves again.`;

  const { move } = step;
  const { captured, again, relays, ends } = effectOf(move);
  const sentences = [`${mover} sowed pit ${move.pit + 1}${describeDeeds(move)}.`];
  for (const event of move.events) {
    if (event.type !== 'sweep') continue;
    const owner = names[playerAt(timeline, seatOfCell(move.after.cells, event.store))];
    sentences.push(`${inSentence(owner)} swept up the last ${stones(event.count)}.`);
  }
  if (!ends && passesHalf(move)) sentences.push(`${mover} has over half the stones.`);
  if (canSwap(timeline)) sentences.push(`${opponent} may swap sides.`);
  return sentences.join(' ');

  function describeDeeds({ before, after }: Move): string {
    const gain = stored(after.cells, before.turn) - stored(before.cells, before.turn);
    const avalanche = relays > 0 ? ` in an avalanche${ends ? '' : ` that stored ${gain}`}` : '';
    if (captured > 0) return ` and captured ${stones(captured)}`;
    return again ? `${avalanche} and goes again` : avalanche;
  }
}

function passesHalf({ before, after }: Move): boolean {
  const half = sum(before.cells) / 2;
  return stored(before.cells, before.turn) <= half && stored(after.cells, before.turn) > half;
}

/** The winner's stones first. */
export function describeScore({ score, winner }: Outcome): string {
  return winner === 1 ? `${score[1]}–${score[0]}` : `${score[0]}–${score[1]}`;
}

export const describeWinner = ({ winner }: Outcome, names: Names): string =>
  winner === 0 || winner === 1 ? `${inSentence(names[winner])} wins` : 'A draw';

/** How a game ended, in a sentence; empty while it goes on. */
export function describeEnd(timeline: Timeline, resigned: Seat | null, names: Names): string {
  const outcome = outcomeOf(timeline, resigned);
  if (outcome.winner === null) return '';
  const winner = describeWinner(outcome, names);
  return resigned === null
    ? `${winner}, ${describeScore(outcome)}.`
    : `${inSentence(names[resigned])} resigned. ${winner}.`;
}

export function describeRefusal({ code, message }: Refusal, mover: string): string {
  return code === 'wrong-player'
    ? `It is ${inSentence(mover)}’s turn: play on that side.`
    : message;
}

/** Where a game stands: its last step and its end, or who starts. */
export function describeGame(timeline: Timeline, resigned: Seat | null, names: Names): string {
  const step = resigned === null ? describeLastStep(timeline, names) : '';
  const told = `${step} ${describeEnd(timeline, resigned, names)}`.trim();
  return told || `${inSentence(names[playerToMove(timeline)])} starts.`;
}
