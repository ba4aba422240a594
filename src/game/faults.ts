import {
  cellOf,
  otherSeat,
  pitCount,
  rowOf,
  seatOfCell,
  stonesInPlay,
  stored,
  sum,
  type Seat,
} from './position';
import type { Values } from './result';
import { biggestCapture, captureOf, turnsAlong, type Board } from './tactics';
import type { Move, Variant } from './variant';

/* Why one line is worse than another. Every reason is read from the two lines, played out on the board. */

/** A line in turns: the mover's first, then the reply, and so on. */
interface Line {
  turn: Move[];
  reply: Move[];
  /** Every turn of the mover's, and of the opponent's. */
  own: Move[];
  theirs: Move[];
}

interface Comparison extends Board {
  played: Line;
  better: Line;
}

function lineOf(turns: Move[][]): Line {
  const [own, theirs] = [0, 1].map((side) => turns.filter((_, i) => i % 2 === side).flat());
  return { turn: turns[0]!, reply: turns[1] ?? [], own: own!, theirs: theirs! };
}

/** A difference of fewer stones than this between two lines explains nothing. */
const TELLING = 2;

const taken = (moves: readonly Move[]) => sum(moves.map((move) => captureOf(move)?.count ?? 0));
const extraMoves = (moves: readonly Move[]) => moves.filter(({ again }) => again).length;
const storedAfter = (turn: readonly Move[]) =>
  stored(turn.at(-1)!.after.cells, turn[0]!.before.turn);
const firstPit = ({ turn }: Line) => turn[0]!.pit + 1;

/** Stones left in a row count for its owner, and no relay scatters them. */
const rewardsHolding = ({ traits }: Variant) => traits.leftovers > 0 && !traits.relays;

/** The stones that moves leave in the other row. */
const handedOver = (moves: readonly Move[]) =>
  sum(
    moves.map(
      ({ before, events }) =>
        events.filter(
          (event) => event.type === 'sow' && seatOfCell(before.cells, event.cell) !== before.turn,
        ).length,
    ),
  );

const sweptBy = (seat: Seat, moves: readonly Move[]) =>
  sum(
    moves.flatMap(({ events, after }) =>
      events.map((event) =>
        event.type === 'sweep' && seatOfCell(after.cells, event.store) === seat ? event.count : 0,
      ),
    ),
  );

/** About how many turns a row can pass, left alone, without a stone leaving it. */
function waitingMoves(variant: Variant, turn: readonly Move[]): number {
  const seat = turn[0]!.before.turn;
  let { cells } = turn.at(-1)!.after;
  for (let moves = 0; ; moves++) {
    const move = variant
      .legalMoves({ cells, turn: seat })
      .findLast(({ after }) => stored(after.cells, seat) === stored(cells, seat));
    if (!move) return moves;
    ({ cells } = move.after);
  }
}

/** What the opponent sweeps up in one line, if that is tellingly more than in the other. */
function sweepAgainst(mover: Seat, played: Move[], better: Move[]) {
  const count = sweptBy(otherSeat(mover), played);
  return count - sweptBy(otherSeat(mover), better) >= TELLING && { count };
}

const captureIn = (moves: readonly Move[]) => {
  const { pit, count } = biggestCapture(moves)!;
  return { target: pit + 1, count };
};

/** In the order that they are tried. Each gives its figures if it holds. `better` is the better line's pit. */
const REASONS = {
  'leaves-open'({ played, better }) {
    const suffered = taken(played.reply) - taken(better.reply);
    const isMain = suffered >= TELLING && suffered >= taken(better.turn) - taken(played.turn);
    return isMain && captureIn(played.reply);
  },
  'misses-capture'({ played, better }) {
    const isMissed = taken(better.turn) - taken(played.turn) >= TELLING;
    return (
      isMissed && {
        ...captureIn(better.turn),
        better: firstPit(better),
        later: better.turn[0]!.again,
      }
    );
  },
  'allows-sweep': ({ position, played, better }) =>
    sweepAgainst(
      position.turn,
      [...played.turn, ...played.reply],
      [...better.turn, ...better.reply],
    ),
  'breaks-chain'({ variant, position, played, better }) {
    const { again, pit, after } = played.turn[0]!;
    const { cells, turn } = position;
    const spoilt = variant.legalMoves(position).findLast((move) => {
      const cell = cellOf(cells, turn, move.pit);
      return move.again && move.pit !== pit && after.cells[cell]! > cells[cell]!;
    });
    return (
      again &&
      !variant.traits.relays &&
      extraMoves(better.turn) > extraMoves(played.turn) &&
      !!spoilt && { better: spoilt.pit + 1 }
    );
  },
  'misses-extra-moves'({ played, better }) {
    const count = extraMoves(better.turn);
    const isMissed =
      count > extraMoves(played.turn) && storedAfter(better.turn) > storedAfter(played.turn);
    return isMissed && { better: firstPit(better), count };
  },
  'gives-chain': ({ played, better }) =>
    extraMoves(played.reply) - extraMoves(better.reply) >= TELLING && {
      count: extraMoves(played.reply),
    },
  feeds({ variant, position: { cells, turn }, played, better }) {
    const [held, count] = [sum(rowOf(cells, otherSeat(turn))), handedOver(played.turn)];
    const isStarved =
      rewardsHolding(variant) && taken(played.turn) === 0 && held <= pitCount(cells);
    return isStarved && count > 0 && handedOver(better.turn) === 0 && { held, count };
  },
  'spends-hoard'({ variant, position: { cells, turn }, played, better }) {
    const row = rowOf(cells, turn);
    const move = played.turn.at(-1)!;
    const [held, count] = [move.before.cells[cellOf(cells, turn, move.pit)]!, handedOver([move])];
    const isHoard = rewardsHolding(variant) && held >= Math.max(row.length + 1, ...row);
    const isKept = better.turn.every(({ pit }) => pit !== move.pit);
    return (
      isHoard &&
      isKept &&
      count - handedOver(better.turn) >= TELLING && { target: move.pit + 1, held, count }
    );
  },
  'runs-out'({ variant, position, played, better }) {
    const sweep = sweepAgainst(
      position.turn,
      [...played.own, ...played.theirs],
      [...better.own, ...better.theirs],
    );
    return sweep && { ...sweep, finisher: variant.has('finisher') };
  },
  'loses-later': ({ played, better }) =>
    taken(played.theirs) - taken(better.theirs) >= TELLING && captureIn(played.theirs),
  'misses-later': ({ played, better }) =>
    taken(better.own) - taken(played.own) >= TELLING && {
      ...captureIn(better.own),
      better: firstPit(better),
    },
  'hands-over'({ variant, played, better }) {
    const [count, instead] = [handedOver(played.turn), handedOver(better.turn)];
    return (
      rewardsHolding(variant) &&
      count - instead >= TELLING && { count, instead, better: firstPit(better) }
    );
  },
  'wastes-waiting'({ variant, position, played, better }) {
    const isLate = stonesInPlay(position.cells) <= 6 * pitCount(position.cells);
    return (
      isLate &&
      rewardsHolding(variant) &&
      !variant.traits.turkish &&
      waitingMoves(variant, better.turn) - waitingMoves(variant, played.turn) >= TELLING && {
        better: firstPit(better),
      }
    );
  },
  'gives-extra-moves': ({ played, better }) =>
    extraMoves(played.theirs) > extraMoves(better.theirs) && {
      count: extraMoves(played.theirs),
      instead: extraMoves(better.theirs),
    },
  'loses-extra-moves': ({ played, better }) =>
    extraMoves(better.own) > extraMoves(played.own) && {
      count: extraMoves(played.own),
      instead: extraMoves(better.own),
      better: firstPit(better),
    },
} satisfies Record<string, (comparison: Comparison) => Values | false>;

export type Reason = keyof typeof REASONS;

/** Why the `played` line is worse than the `better` one. With `secret`, no reason that gives that away. */
export function reasonAgainst(
  board: Board,
  played: readonly number[],
  better: readonly number[],
  { secret = false } = {},
): { reason: Reason; values: Values } | null {
  const [ours, others] = [turnsAlong(board, played), turnsAlong(board, better)];
  // Lines are compared over as many turns, unless one ends the game.
  const lengthOf = (turns: Move[][]) =>
    turns.at(-1)!.at(-1)!.ends ? Infinity : Math.max(2, turns.length);
  const turns = Math.min(lengthOf(ours), lengthOf(others));
  const { variant, position } = board;
  const comparison = {
    variant,
    position,
    played: lineOf(ours.slice(0, turns)),
    better: lineOf(others.slice(0, turns)),
  };
  for (const reason of Object.keys(REASONS) as Reason[]) {
    const values: Values | false = REASONS[reason](comparison);
    if (values && !(secret && 'better' in values)) return { reason, values };
  }
  return null;
}

/** The skills that lessons and puzzles train. */
export type Skill = 'defending' | 'capturing' | 'chains' | 'holding';

export const SKILL_FOR: Record<Reason, Skill> = {
  'leaves-open': 'defending',
  'loses-later': 'defending',
  'misses-capture': 'capturing',
  'misses-later': 'capturing',
  'breaks-chain': 'chains',
  'misses-extra-moves': 'chains',
  'gives-chain': 'chains',
  'gives-extra-moves': 'chains',
  'loses-extra-moves': 'chains',
  'allows-sweep': 'holding',
  feeds: 'holding',
  'spends-hoard': 'holding',
  'runs-out': 'holding',
  'hands-over': 'holding',
  'wastes-waiting': 'holding',
};
