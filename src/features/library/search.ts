import { opponentOf, personKey, personOf, PLAYERS, type Player } from '../../game/player';
import { titleOf } from '../../game/text/write';
import { areVersions } from '../../game/versions';
import type { ListedGame } from '../../storage/slots';
import { namesOf } from '../../words/game';
import { titlesOf } from '../../words/library';

export const FILTERS = ['all', 'unfinished', 'won', 'lost', 'drawn', 'studies'] as const;
export type Filter = (typeof FILTERS)[number];

/** Takes no notice of case or accents. */
const LOOSELY = new Intl.Collator('en', { sensitivity: 'base' });

enum Fit {
  None,
  Inside,
  WordStart,
  Whole,
  Exact,
}

function fitOf(name: string, wanted: string): Fit {
  const key = personKey(name);
  if (key === wanted) return Fit.Exact;
  if (LOOSELY.compare(key, wanted) === 0) return Fit.Whole;
  let fit = Fit.None;
  for (let at = 0; at + wanted.length <= key.length; at++) {
    if (LOOSELY.compare(key.slice(at, at + wanted.length), wanted) !== 0) continue;
    if (!/\p{L}/u.test(key[at - 1] ?? '')) return Fit.WordStart;
    fit = Fit.Inside;
  }
  return fit;
}

function resultOf({ record, outcome: { winner } }: ListedGame, player: Player): Filter {
  if (record.kind === 'study') return 'studies';
  if (winner === null) return 'unfinished';
  return winner === 'draw' ? 'drawn' : winner === player ? 'won' : 'lost';
}

/**
 * Won and lost are one `person`'s: the one whose name fits the search best, or with no search the
 * player at the near edge. The other filters take any name that holds the search.
 */
export function findGames(
  games: readonly ListedGame[],
  search: string,
  filter: Filter,
): { games: readonly ListedGame[]; person?: string } {
  const wanted = personKey(search);
  const shows = (game: ListedGame, player = game.record.near) =>
    filter === 'all' || filter === resultOf(game, player);
  if (wanted === '') return { games: games.filter((game) => shows(game)) };

  // Collation is slow, and a library has far fewer names than games.
  const fits = new Map<string, Fit>();
  const fit = (name: string) => fits.get(name) ?? fits.set(name, fitOf(name, wanted)).get(name)!;
  if (filter !== 'won' && filter !== 'lost') {
    const isFound = ({ record }: ListedGame) =>
      [...titlesOf(record), titleOf(record.notes)].some(fit);
    return { games: games.filter((game) => shows(game) && isFound(game)) };
  }

  const names = games.map(({ record }) => namesOf(record));
  const best = names.flat().reduce((a, b) => (fit(b) > fit(a) ? b : a), '');
  if (fit(best) < Fit.WordStart) return { games: [] };
  const isTheirs = (game: ListedGame, i: number) =>
    PLAYERS.some(
      (player) => shows(game, player) && personKey(names[i]![player]) === personKey(best),
    );
  return { games: games.filter(isTheirs), person: best };
}

/** The games by link that have split in two. */
export function forkedIn(games: readonly ListedGame[]): Set<ListedGame> {
  const firsts = new Map<string, ListedGame>();
  const forked = new Set<ListedGame>();
  for (const game of games.filter(({ record }) => record.remote)) {
    const { id, players, near } = game.record;
    // An invitation that two people took up is two games.
    const identity = `${id} ${personOf(players[opponentOf(near)])}`;
    const first = firsts.get(identity);
    if (!first) firsts.set(identity, game);
    else if (areVersions(first.record, game.record)) forked.add(first).add(game);
  }
  return forked;
}
