import { forBoth, type Both } from './player';
import type { GameClock } from './record';
import { playerToMove, type Timeline } from './timeline';

/** Minutes for each player, and seconds for each turn. */
export const TIME_CONTROLS = [
  [1, 2],
  [3, 2],
  [5, 3],
  [10, 5],
  [15, 10],
] as const;
export type TimeControl = (typeof TIME_CONTROLS)[number];

export const newClock = ([minutes, seconds]: TimeControl): GameClock => ({
  initial: minutes * 60_000,
  increment: seconds * 1000,
  used: [0, 0],
});

/** In milliseconds. Increments are counted from the moves, so an undo takes its own back. */
export function timeLeft({ initial, increment, used }: GameClock, game: Timeline): Both<number> {
  const movers = [...game.steps.map(({ player }) => player), playerToMove(game)];
  const finished = movers.filter((player, i) => (movers[i + 1] ?? player) !== player);
  return forBoth((player) => {
    const turns = finished.filter((each) => each === player).length;
    return Math.max(0, initial + increment * turns - used[player]);
  });
}
