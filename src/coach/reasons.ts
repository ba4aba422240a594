import { effectOf } from '../game/effect';
import type { Move } from '../game/move';
import { other, seatOfCell, stored, sum, type Position, type Seat } from '../game/position';
import type { Rule } from '../game/rules';
import { biggestCapture, captureOf, movesAlong, turnsOf } from '../game/tactics';
import { stones } from '../words/plural';

/** A difference of fewer stones than this between two lines explains nothing. */
const TELLING = 2;

const taken = (turn: readonly Move[]) => sum(turn.map((move) => captureOf(move)?.count ?? 0));
const extraMoves = (turn: readonly Move[]) => turn.filter((move) => effectOf(move).again).length;
const storedAfter = (turn: readonly Move[]) =>
  stored(turn.at(-1)!.after.cells, turn[0]!.before.turn);

const sweptBy = (seat: Seat, moves: readonly Move[]) =>
  sum(
    moves.flatMap(({ events, after }) =>
      events.map((event) =>
        event.type === 'sweep' && seatOfCell(after.cells, event.store) === seat ? event.count : 0,
      ),
    ),
  );

/**
 * Why the `played` line is worse than the `better` one, if that shows within a turn and its reply.
 * Gives null otherwise: a reason is read from the lines, never made up.
 */
export function reasonAgainst(
  position: Position,
  rule: Rule,
  played: readonly number[],
  better: readonly number[],
): string | null {
  const [turn = [], reply = []] = turnsOf(movesAlong(position, rule, played));
  const [betterTurn = [], betterReply = []] = turnsOf(movesAlong(position, rule, better));
  const betterPit = better[0]! + 1;
  const endsTurn = turn.length === 1;

  const suffered = taken(reply) - taken(betterReply);
  const missed = taken(betterTurn) - taken(turn);
  if (endsTurn && suffered >= TELLING && suffered >= missed) {
    const { pit, count } = biggestCapture(reply)!;
    return `This leaves pit ${pit + 1} open: they capture ${stones(count)}.`;
  }
  if (missed >= TELLING) {
    const direct = captureOf(betterTurn[0]!);
    const { count } = direct ?? biggestCapture(betterTurn)!;
    return `This misses a capture: pit ${betterPit} ${direct ? 'takes' : 'goes again and leads to taking'} ${stones(count)}.`;
  }
  const opponent = other(position.turn);
  const swept = sweptBy(opponent, [...turn, ...reply]);
  if (swept - sweptBy(opponent, [...betterTurn, ...betterReply]) >= TELLING) {
    return `This lets the game end: they sweep up ${stones(swept)}.`;
  }
  if (extraMoves(betterTurn) > extraMoves(turn) && storedAfter(betterTurn) > storedAfter(turn)) {
    const times = extraMoves(betterTurn);
    return times === 1
      ? `This misses a free move: pit ${betterPit} lands in your Kalah.`
      : `This misses a chain: starting with pit ${betterPit}, you go again ${times} times.`;
  }
  if (endsTurn && extraMoves(reply) - extraMoves(betterReply) >= TELLING) {
    return `This hands them a chain: they go again ${extraMoves(reply)} times.`;
  }
  return null;
}
