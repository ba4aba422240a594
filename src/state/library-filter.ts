import { personKey } from '../game/player';
import { SEATS } from '../game/position';
import { titleOf } from '../words/results';
import type { ListedGame } from './library.svelte';

export type ResultFilter = 'all' | 'unfinished' | 'won' | 'lost' | 'drawn';

/** Won and lost are for the player searched for, or else the one at the near edge. */
export function filterGames(
  games: readonly ListedGame[],
  search: string,
  result: ResultFilter,
): ListedGame[] {
  const wanted = personKey(search);
  return games.filter(({ record, outcome: { winner } }) => {
    const seats = wanted
      ? SEATS.filter((seat) => personKey(titleOf(record.players[seat])).includes(wanted))
      : [record.near];
    return seats.some((seat) => {
      const decided = winner === seat ? 'won' : 'lost';
      return (
        result === 'all' ||
        result === (winner === null ? 'unfinished' : winner === 'draw' ? 'drawn' : decided)
      );
    });
  });
}
