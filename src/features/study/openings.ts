import { bookMoves } from '../../engine/book';
import { leadOf } from '../../game/position';
import type { Game } from '../../game/record';
import { follow, movesOf, type Timeline } from '../../game/timeline';
import { sameStart } from '../../game/versions';
import type { ListedGame } from '../../storage/slots';
import type { Value } from '../../words/coach';

/** One way to play a whole turn. */
export interface Opening {
  path: string;
  /** For the player who makes it. */
  value?: Value;
  /** How the games that went this way ended for the player at the near edge. */
  tally: { wins: number; draws: number; losses: number };
}

/** The finished games that were played here from the same start. */
export const gamesLike = (game: Game, library: readonly ListedGame[]): ListedGame[] =>
  library.filter(
    ({ record, outcome }) =>
      record.kind === 'played' && outcome.winner !== null && sameStart(record, game),
  );

function bookValue(before: Timeline, pit: number): Value | undefined {
  const { least, most, published } = bookMoves(before)[pit] ?? {};
  const lead = leadOf(before.position.cells, before.position.turn);
  if (published !== undefined) return { value: lead + published, proven: false, published: true };
  return least === undefined
    ? undefined
    : { value: lead + least, proven: least === most, least: lead + least };
}

/** Every turn from here that the book or one of the games has: the best first, and then the most played. */
export function openingsFrom(game: Timeline, played: readonly ListedGame[]): Opening[] {
  function turnsFrom(before: Timeline, games: readonly ListedGame[]): Opening[] {
    return before.variant.legalMoves(before.position).flatMap(({ pit, again }) => {
      const after = follow(before, [pit]);
      const path = movesOf(after);
      const value = bookValue(before, pit);
      const matching = games.filter(({ record }) => record.moves.startsWith(path));
      if (!value && matching.length === 0) return [];
      const longer = again ? turnsFrom(after, matching) : [];
      if (longer.length > 0) return longer;
      const wins = matching.filter(({ record, outcome }) => outcome.winner === record.near).length;
      const draws = matching.filter(({ outcome }) => outcome.winner === 'draw').length;
      return [{ path, value, tally: { wins, draws, losses: matching.length - wins - draws } }];
    });
  }
  const count = ({ tally }: Opening) => tally.wins + tally.draws + tally.losses;
  const worth = ({ value }: Opening) => value?.value ?? -999;
  return turnsFrom(game, played).sort((a, b) => worth(b) - worth(a) || count(b) - count(a));
}
