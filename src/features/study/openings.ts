import { bookValue } from '../../engine/book';
import { pieStageOf } from '../../engine/questions';
import { opponentOf, type Player } from '../../game/player';
import { sum } from '../../game/position';
import { playersHere, type Game } from '../../game/record';
import { follow, movesOf, playerToMove, type Timeline } from '../../game/timeline';
import type { Value } from '../../game/value';
import { sameStart } from '../../game/arrival';
import type { ListedGame } from '../../storage/slots';

type Tally = { faced: boolean; wins: number; draws: number; losses: number };

/** One way to play a whole turn. */
export interface Opening {
  path: string;
  /** Whether the turn goes on where the book and the games stop. */
  goesOn: boolean;
  /** For the player who makes it. */
  value?: Value;
  /** How the people here have done after making it, and after facing it. */
  tallies: Tally[];
}

/** Whether a game was played here to its end, from the same start. */
export const isLike = (game: Game, { record, outcome }: ListedGame): boolean =>
  record.kind === 'played' && outcome.winner !== null && sameStart(record, game);

function talliesOf(games: readonly ListedGame[], mover: Player): Tally[] {
  return [false, true].flatMap((faced) => {
    const winners = games
      .filter(({ record }) => playersHere(record).includes(mover) !== faced)
      .map(({ outcome }) => outcome.winner);
    const count = (winner: Player | 'draw') => winners.filter((each) => each === winner).length;
    const me = faced ? opponentOf(mover) : mover;
    const tally = { faced, wins: count(me), draws: count('draw'), losses: count(opponentOf(me)) };
    return winners.length > 0 ? [tally] : [];
  });
}

/** Every turn from here that the book or one of the games has: the best first, and then the most played. */
export function openingsFrom(game: Timeline, played: readonly ListedGame[]): Opening[] {
  function turnsFrom(before: Timeline, games: readonly ListedGame[]): Opening[] {
    return before.variant.legalMoves(before.position).flatMap(({ pit, again }) => {
      const after = follow(before, [pit]);
      const path = movesOf(after);
      const value = bookValue(before, pieStageOf(before), pit);
      const matching = games.filter(({ record }) => record.moves.startsWith(path));
      if (!value && matching.length === 0) return [];
      const longer = again ? turnsFrom(after, matching) : [];
      if (longer.length > 0) return longer;
      return [{ path, goesOn: again, value, tallies: talliesOf(matching, playerToMove(game)) }];
    });
  }
  const count = ({ tallies }: Opening) =>
    sum(tallies.map((each) => each.wins + each.draws + each.losses));
  const worth = ({ value }: Opening) => value?.value ?? -999;
  return turnsFrom(game, played).sort((a, b) => worth(b) - worth(a) || count(b) - count(a));
}
