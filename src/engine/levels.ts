import { leadOf, type Position } from '../game/position';
import { seededRandom, type Random } from '../game/random';
import type { Board } from '../game/tactics';
import { SWAP, type Choice, type PieStage } from '../game/timeline';
import { bestMove, type Verdict } from './best';
import type { Limit, Sliced } from './budget';
import { host, kernel } from './wasm';
import { UNIT } from './kernel/network';
import { openRoot } from './root';

/** How a level below the top one thinks. None of it depends on time, so every device plays alike. */
interface Strength {
  /** How far it looks: a move costs 2, and an extra move usually 1. */
  horizon: number;
  /** The chance that it spots a given capture or extra move. */
  attention: number;
  /** How many stones it may misjudge a move by. */
  noise: number;
  /** Whether it judges a position, rather than just counting the stores. */
  evaluates: boolean;
}

const STRENGTHS: readonly Strength[] = [
  { horizon: 1, attention: 0.2, noise: 3, evaluates: false },
  { horizon: 2, attention: 0.8, noise: 1.5, evaluates: false },
  { horizon: 5, attention: 0.9, noise: 1, evaluates: false },
  { horizon: 9, attention: 0.97, noise: 0.5, evaluates: false },
  { horizon: 7, attention: 0.96, noise: 2.5, evaluates: true },
];

/** The general evaluation adds little, so where nothing was learned, level 5 looks further and closer. */
const UNTAUGHT: Strength = { horizon: 15, attention: 1, noise: 0.5, evaluates: true };

/** The top level answers within a second, with time to spare for the message. */
const TOP_LEVEL_MS = 850;

export function* moveAtLevel(
  board: Board,
  level: number,
  random: Random,
  limit: Limit = { ms: TOP_LEVEL_MS },
  book = true,
): Sliced<Verdict> {
  const strength = STRENGTHS[level - 1];
  if (!strength) return yield* bestMove(board, limit, { random, book });
  const { moves, lead, learned } = openRoot(board);
  const {
    horizon: reach,
    attention,
    noise,
    evaluates,
  } = strength.evaluates && !learned ? UNTAUGHT : strength;
  host.notices = () => random() < attention;
  // A single avalanche does the work of several moves.
  const horizon = board.variant.traits.relays ? Math.ceil((2 * reach) / 3) : reach;
  const weighed = moves
    .sort((a, b) => b.pit - a.pit)
    .map(({ pit }) => {
      const value = lead + kernel.glance(pit, horizon, evaluates) / UNIT;
      return { pit, value, appeal: value + random() * noise };
    });
  const { pit, value } = weighed.reduce((a, b) => (b.appeal > a.appeal ? b : a));
  return { pit, value, proven: false, outcome: null };
}

export interface Situation {
  level: number;
  seed: number;
  pie: PieStage;
}

/** What the computer does: a pit, or the swap. */
export function* decide(board: Board, { level, seed, pie }: Situation): Sliced<Choice> {
  const random = seededRandom(seed);
  if (pie !== 'opening') {
    const { pit, value } = yield* moveAtLevel(board, level, random);
    return pie === 'offer' && value < 0 ? SWAP : pit;
  }

  // The opponent will take the better side, so the best opening is the most even one.
  const openings = firstTurns(board);
  const limit = { ms: TOP_LEVEL_MS / openings.length };
  let best = { pit: 0, worth: -Infinity };
  for (const { pit, position } of openings) {
    let worth = leadOf(position.cells, 0);
    if (!board.variant.isOver(position)) {
      const { value } = yield* moveAtLevel({ ...board, position }, level, random, limit);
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
