import { leadOf } from '../../src/game/position';
import { unwrap } from '../../src/game/result';
import { advance, canSwap, inPieOpening, playerToMove, SWAP } from '../../src/game/timeline';

/** Brute force on the game as it is played: a majority ends it, and a swap may be made. */
export function realSolver() {
  const known = new Map();
  const choicesIn = (game) => [
    ...game.variant.legalPits(game.position),
    ...(canSwap(game) ? [SWAP] : []),
  ];

  /** The final lead of the player to move. */
  function valueOf(game) {
    const { cells, turn } = game.position;
    if (game.over) return leadOf(cells, turn);
    const key = `${game.rules.rule} ${cells} ${turn} ${inPieOpening(game)}`;
    if (!known.has(key))
      known.set(key, Math.max(...choicesIn(game).map((choice) => valueAfter(game, choice))));
    return known.get(key);
  }

  function valueAfter(game, choice) {
    const after = unwrap(advance(game, choice));
    return playerToMove(after) === playerToMove(game) ? valueOf(after) : 0 - valueOf(after);
  }

  return { choicesIn, valueOf, valueAfter };
}
