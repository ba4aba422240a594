import { Player } from './player';
import { playerToMove, type Timeline } from './timeline';

/**
 * The number that a step has everywhere: that of its row in the moves and in game text, which counts pairs
 * of turns. By default it is the number of the move that comes next.
 */
export function moveNumber(game: Timeline, index = game.steps.length): number {
  const movers = [...game.steps.map(({ player }) => player), playerToMove(game)].slice(
    0,
    index + 1,
  );
  return (
    1 + movers.filter((each, i) => each === Player.First && movers[i - 1] === Player.Second).length
  );
}
