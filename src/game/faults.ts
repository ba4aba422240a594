import { cellOf, otherSeat, pitCount, rowOf, seatOfCell, stored, sum, type Seat } from './position';
import type { Values } from './result';
import { biggestCapture, captureOf, storedBy, turnsAlong, type Board } from './tactics';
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

type Figures = Values & { stones: number };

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
/** The stones that are stored by moves that earn another. */
const chained = (moves: readonly Move[]) => sum(moves.filter(({ again }) => again).map(storedBy));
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

/** What the opponent sweeps up in one line, if that is tellingly more than in the other. */
function sweepAgainst(mover: Seat, played: Move[], better: Move[]) {
  const count = sweptBy(otherSeat(mover), played);
  const stones = count - sweptBy(otherSeat(mover), better);
  return stones >= TELLING && { count, stones };
}

/** The biggest capture among some moves, which accounts for no more than the lines' `difference` in captures. */
const captureIn = (moves: readonly Move[], difference: number) => {
  const { pit, count } = biggestCapture(moves)!;
  return { target: pit + 1, count, stones: Math.min(count, difference) };
};

/** In the order that they are tried. Each gives its figures if it holds, with the `stones` that it accounts for. `better` is the better line's pit. */
const REASONS = {
  'leaves-open'({ played, better }) {
    const suffered = taken(played.reply) - taken(better.reply);
    const isMain = suffered >= TELLING && suffered >= taken(better.turn) - taken(played.turn);
    return isMain && captureIn(played.reply, suffered);
  },
  'misses-capture'({ played, better }) {
    const missed = taken(better.turn) - taken(played.turn);
    return (
      missed >= TELLING && {
        ...captureIn(better.turn, missed),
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
      !!spoilt && { better: spoilt.pit + 1, stones: chained(better.turn) - chained(played.turn) }
    );
  },
  'misses-extra-moves'({ played, better }) {
    const count = extraMoves(better.turn);
    const isMissed =
      count > extraMoves(played.turn) && storedAfter(better.turn) > storedAfter(played.turn);
    const stones = chained(better.turn) - chained(played.turn);
    return isMissed && { better: firstPit(better), count, stones };
  },
  'gives-chain': ({ played, better }) =>
    extraMoves(played.reply) - extraMoves(better.reply) >= TELLING && {
      count: extraMoves(played.reply),
      stones: chained(played.reply) - chained(better.reply),
    },
  feeds({ variant, position: { cells, turn }, played, better }) {
    const [held, count] = [sum(rowOf(cells, otherSeat(turn))), handedOver(played.turn)];
    const isStarved =
      rewardsHolding(variant) && taken(played.turn) === 0 && held <= pitCount(cells);
    return (
      isStarved && count > 0 && handedOver(better.turn) === 0 && { held, count, stones: count }
    );
  },
  'spends-hoard'({ variant, position: { cells, turn }, played, better }) {
    const row = rowOf(cells, turn);
    const move = played.turn.at(-1)!;
    const [held, count] = [move.before.cells[cellOf(cells, turn, move.pit)]!, handedOver([move])];
    const isHoard = rewardsHolding(variant) && held >= Math.max(row.length + 1, ...row);
    const isKept = better.turn.every(({ pit }) => pit !== move.pit);
    const stones = count - handedOver(better.turn);
    return isHoard && isKept && stones >= TELLING && { target: move.pit + 1, held, count, stones };
  },
  'runs-out'({ variant, position, played, better }) {
    const sweep = sweepAgainst(
      position.turn,
      [...played.own, ...played.theirs],
      [...better.own, ...better.theirs],
    );
    return sweep && { ...sweep, finisher: variant.has('finisher') };
  },
  'loses-later'({ played, better }) {
    const suffered = taken(played.theirs) - taken(better.theirs);
    return suffered >= TELLING && captureIn(played.theirs, suffered);
  },
  'misses-later'({ played, better }) {
    const missed = taken(better.own) - taken(played.own);
    return missed >= TELLING && { ...captureIn(better.own, missed), better: firstPit(better) };
  },
  'hands-over'({ variant, played, better }) {
    const [count, instead] = [handedOver(played.turn), handedOver(better.turn)];
    return (
      rewardsHolding(variant) &&
      count - instead >= TELLING && {
        count,
        instead,
        better: firstPit(better),
        stones: count - instead,
      }
    );
  },
  'gives-extra-moves': ({ played, better }) =>
    extraMoves(played.theirs) > extraMoves(better.theirs) && {
      count: extraMoves(played.theirs),
      instead: extraMoves(better.theirs),
      stones: chained(played.theirs) - chained(better.theirs),
    },
  'loses-extra-moves': ({ played, better }) =>
    extraMoves(better.own) > extraMoves(played.own) && {
      count: extraMoves(played.own),
      instead: extraMoves(better.own),
      stones: chained(better.own) - chained(played.own),
      better: firstPit(better),
    },
} satisfies Record<string, (comparison: Comparison) => Figures | false>;

export type Reason = keyof typeof REASONS;

export interface Explanation {
  readonly reason: Reason;
  readonly values: Values;
  /** How much of the loss it accounts for. */
  readonly stones: number;
}

/**
 * Why the `played` line is worse than the `better` one, if one reason accounts for half of the `loss` or more.
 * With `secret`, no reason that gives the better move away.
 */
export function reasonAgainst(
  board: Board,
  played: readonly number[],
  better: readonly number[],
  { loss, secret = false }: { loss: number; secret?: boolean },
): Explanation | null {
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
    const figures: Figures | false = REASONS[reason](comparison);
    if (!figures || (secret && 'better' in figures)) continue;
    const { stones, ...values } = figures;
    if (stones > 0 && 2 * stones >= loss) return { reason, values, stones };
  }
  return null;
}
