import { isStore, otherSeat, rowOf, sum } from '../game/position';
import { storedBy } from '../game/tactics';
import type { Move, Variant } from '../game/variant';

const handful = ({ before, pit }: Move) => rowOf(before.cells, before.turn)[pit]!;

/** The most that the other side can store with its next move. */
const exposure = ({ after, again, ends }: Move, variant: Variant) =>
  again || ends ? 0 : Math.max(...variant.legalMoves(after).map(storedBy));

/** The most that the mover could store next, if the other side let it be. */
const threat = ({ before, after, ends }: Move, variant: Variant) =>
  ends ? 0 : Math.max(0, ...variant.legalMoves({ ...after, turn: before.turn }).map(storedBy));

/** What an opponent likes in a move, beyond what it is worth. The more, the better liked. */
const HABITS = {
  piles: ({ after, landing }) => (isStore(after.cells, landing) ? 0 : after.cells[landing]!),
  shares: ({ before, after }) => sum(rowOf(after.cells, otherSeat(before.turn))),
  grabs: storedBy,
  chains: ({ again }) => Number(again),
  hoards: ({ before, after }) =>
    sum(rowOf(after.cells, before.turn)) - sum(rowOf(after.cells, otherSeat(before.turn))),
  defends: (move, variant) => -exposure(move, variant),
  threatens: threat,
  scatters: handful,
  startsFar: ({ pit }) => -pit,
  startsNear: ({ pit }) => pit,
} satisfies Record<string, (move: Move, variant: Variant) => number>;

export type Habit = keyof typeof HABITS;

/** How well each move suits a habit: 1 for the best of them, and 0 for the worst. */
export function likings(habit: Habit, moves: readonly Move[], variant: Variant): number[] {
  const marks = moves.map((move) => HABITS[habit](move, variant));
  const [least, most] = [Math.min(...marks), Math.max(...marks)];
  return marks.map((mark) => (mark - least) / (most - least || 1));
}
