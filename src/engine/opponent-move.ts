import { STRONGEST, type OpponentId } from '../game/opponents';
import { leadOf, type Position } from '../game/position';
import { seededRandom, type Random } from '../game/random';
import type { Board } from '../game/tactics';
import { SWAP, type Choice, type PieStage } from '../game/timeline';
import { bestMove, type Verdict } from './best';
import type { Limit, Sliced } from './budget';
import { CHARACTERS } from './characters';
import { likings } from './habits';
import { host, kernel } from './wasm';
import { UNIT } from './kernel/network';
import { openRoot } from './root';

/** The strongest answers within a second, with time to spare for the message. */
const STRONGEST_MS = 850;
/** More than any habit or slip, so that nobody passes up a win on the spot or walks into a loss. */
const DECISIVE = 1000;

export function* moveOf(
  opponent: OpponentId,
  board: Board,
  random: Random,
  limit: Limit = { ms: STRONGEST_MS },
  book = true,
): Sliced<Verdict> {
  if (opponent === STRONGEST) return yield* bestMove(board, limit, { random, book });
  const { variant, position } = board;
  const { lead, learned } = openRoot(board);
  const { habit, evaluates = false, untaught, under, ...usual } = CHARACTERS[opponent];
  const { horizon, attention, noise, bias } = {
    ...usual,
    ...under?.[variant.sowing],
    ...(!learned && untaught),
  };
  host.notices = () => random() < attention;
  // A single avalanche does the work of several moves.
  const reach = variant.traits.relays ? Math.ceil((2 * horizon) / 3) : horizon;
  const moves = variant.legalMoves(position).reverse();
  const weighed = likings(habit, moves, variant).map((liking, i) => {
    const { pit, ends, after } = moves[i]!;
    const value = lead + kernel.glance(pit, reach, evaluates) / UNIT;
    const result = ends ? Math.sign(leadOf(after.cells, position.turn)) : 0;
    return { pit, value, appeal: value + random() * noise + liking * bias + result * DECISIVE };
  });
  const { pit, value } = weighed.reduce((a, b) => (b.appeal > a.appeal ? b : a));
  return { pit, value, proven: false, outcome: null };
}

export interface Situation {
  opponent: OpponentId;
  seed: number;
  pie: PieStage;
}

/** What the computer does: a pit, or the swap. */
export function* decide(board: Board, { opponent, seed, pie }: Situation): Sliced<Choice> {
  const random = seededRandom(seed);
  if (pie !== 'opening') {
    const { pit, value } = yield* moveOf(opponent, board, random);
    return pie === 'offer' && value < 0 ? SWAP : pit;
  }

  // The other player will take the better side, so the best opening is the most even one.
  const openings = firstTurns(board);
  const limit = { ms: STRONGEST_MS / openings.length };
  let best = { pit: 0, worth: -Infinity };
  for (const { pit, position } of openings) {
    let worth = leadOf(position.cells, 0);
    if (!board.variant.isOver(position)) {
      const { value } = yield* moveOf(opponent, { ...board, position }, random, limit);
      worth = random() / 2 - Math.abs(value);
    }
    if (worth > best.worth) best = { pit, worth };
  }
  return best.pit;
}

/** An avalanche has thousands of first turns; a sample finds a fair one. */
const MOST_OPENINGS = 48;

/** The shortest ways to finish the turn, each with its first pit. */
function firstTurns({ variant, position }: Board): { pit: number; position: Position }[] {
  const open = variant.legalMoves(position).map((move) => ({ pit: move.pit, move }));
  const finished = [];
  for (const { pit, move } of open) {
    if (move.again) open.push(...variant.legalMoves(move.after).map((move) => ({ pit, move })));
    else finished.push({ pit, position: move.after });
    if (finished.length === MOST_OPENINGS) break;
  }
  return finished;
}
