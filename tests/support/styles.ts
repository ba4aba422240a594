import { chooserFor, playGame } from '../../scripts/matches/round-robin';
import { CHARACTERS } from '../../src/engine/characters';
import { likings } from '../../src/engine/habits';
import { OPPONENTS } from '../../src/game/opponents';
import { seededRandom } from '../../src/game/random';
import { chooserOf } from './ladder';
import { STAND_INS } from './stand-ins';

/** Positions from games between two middling stand-ins. */
export function ordinaryPositions(terms, count) {
  const random = seededRandom(1);
  const boards = [];
  const noting = (board) => (boards.push(board), chooserOf(STAND_INS[3])(board, random));
  while (boards.length < count) playGame([noting, noting], terms, random);
  return boards.slice(0, count);
}

/**
 * For each opponent with a habit: how often it plays the move that suits that habit best, where one move
 * does, and how often the two opponents next to it in strength do so in the same positions.
 */
export function habitsShown(boards) {
  const random = seededRandom(2);
  const ids = OPPONENTS.filter((id) => id in CHARACTERS);
  const chosen = ids.map((id) => boards.map((board) => chooserFor(id)(board, random)));
  return ids.map((id, place) => {
    const { habit } = CHARACTERS[id];
    const favourites = boards.flatMap(({ variant, position }, i) => {
      const moves = variant.legalMoves(position);
      const marks = likings(habit, moves, variant);
      const best = moves.filter((_, move) => marks[move] === 1);
      return best.length === 1 ? [{ i, pit: best[0].pit }] : [];
    });
    const share = (pits) =>
      favourites.filter(({ i, pit }) => pits[i] === pit).length / favourites.length;
    const neighbours = [chosen[place - 1], chosen[place + 1]].filter(Boolean).map(share);
    return { id, habit, own: share(chosen[place]), neighbours };
  });
}
