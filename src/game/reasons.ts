import { otherSeat, seatOfCell, stored, sum, type Seat } from './position';
import type { Message } from './result';
import {
  biggestCapture,
  captureOf,
  captureWithinTurn,
  threatIn,
  turnsAlong,
  type Board,
} from './tactics';
import type { Move } from './variant';

/* Every reason is read from lines played out on the board, never made up. */

export type ReasonFor = Message<`for.${
  'ends' | 'captures' | 'again-captures' | 'again' | 'defends' | 'prepares' | 'quiet'}`>;

/** Why the first move of `line` is good. */
export function reasonFor(board: Board, line: readonly number[]): ReasonFor {
  const [turn, , nextTurn = []] = turnsAlong(board, line);
  const { pit, captured, again, ends, after } = turn![0]!;
  const because = (code: ReasonFor['code'], values = {}) => ({
    code,
    values: { pit: pit + 1, ...values },
  });

  const capture = biggestCapture(turn!);
  if (ends) return because('for.ends');
  if (captured > 1) return because('for.captures', { count: captured });
  if (again && capture) return because('for.again-captures', { count: capture.count });
  if (again) return because('for.again');
  const threat = threatIn(board);
  if (threat && !captureWithinTurn({ ...board, position: after })) {
    return because('for.defends', { target: threat.pit + 1 });
  }
  const planned = biggestCapture(nextTurn);
  return planned ? because('for.prepares', { count: planned.count }) : because('for.quiet');
}

/** A difference of fewer stones than this between two lines explains nothing. */
const TELLING = 2;

const taken = (turn: readonly Move[]) => sum(turn.map((move) => captureOf(move)?.count ?? 0));
const extraMoves = (turn: readonly Move[]) => turn.filter(({ again }) => again).length;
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

export type ReasonAgainst = Message<`against.${
  | 'leaves-open'
  | 'misses-capture'
  | 'misses-later-capture'
  | 'allows-sweep'
  | 'misses-extra-moves'
  | 'gives-chain'}`>;

/** Why the `played` line is worse than the `better` one, if that shows within a turn and its reply. */
export function reasonAgainst(
  board: Board,
  played: readonly number[],
  better: readonly number[],
): ReasonAgainst | null {
  const [turn, reply = []] = turnsAlong(board, played) as [Move[], Move[]?];
  const [betterTurn, betterReply = []] = turnsAlong(board, better) as [Move[], Move[]?];
  const pit = better[0]! + 1;
  const endsTurn = turn.length === 1;

  const suffered = taken(reply) - taken(betterReply);
  const missed = taken(betterTurn) - taken(turn);
  if (endsTurn && suffered >= TELLING && suffered >= missed) {
    const { pit, count } = biggestCapture(reply)!;
    return { code: 'against.leaves-open', values: { pit: pit + 1, count } };
  }
  if (missed >= TELLING) {
    const code = betterTurn[0]!.again ? 'against.misses-later-capture' : 'against.misses-capture';
    return { code, values: { pit, count: biggestCapture(betterTurn)!.count } };
  }
  const opponent = otherSeat(board.position.turn);
  const swept = sweptBy(opponent, [...turn, ...reply]);
  if (swept - sweptBy(opponent, [...betterTurn, ...betterReply]) >= TELLING) {
    return { code: 'against.allows-sweep', values: { count: swept } };
  }
  if (extraMoves(betterTurn) > extraMoves(turn) && storedAfter(betterTurn) > storedAfter(turn)) {
    return { code: 'against.misses-extra-moves', values: { pit, count: extraMoves(betterTurn) } };
  }
  if (endsTurn && extraMoves(reply) - extraMoves(betterReply) >= TELLING) {
    return { code: 'against.gives-chain', values: { count: extraMoves(reply) } };
  }
  return null;
}
