import type { Directory, Person } from '../../game/people';
import { nameKey } from '../../game/player';
import { friendIn, isByLink, sideOf } from '../../game/record';
import { titleOf } from '../../game/text/write';
import { areVersions } from '../../game/arrival';
import type { ListedGame } from '../../storage/slots';
import { callPerson } from '../../words/game';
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
  const key = nameKey(name);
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

function passes({ record, outcome: { winner } }: ListedGame, filter: Filter): boolean {
  if (record.kind === 'study') return filter === 'all' || filter === 'studies';
  return (
    filter === 'all' || filter === (winner === null ? 'unfinished' : winner === 'draw' && 'drawn')
  );
}

interface Everybody extends Directory {
  readonly all: readonly Person[];
  readonly current: Person;
}

/**
 * Won and lost are one `person`'s: the one whose name fits the search best, or with no search the
 * current one. The other filters take any name that holds the search.
 */
export function findGames(
  games: readonly ListedGame[],
  search: string,
  filter: Filter,
  people: Everybody,
): { games: readonly ListedGame[]; person?: Person } {
  const wanted = nameKey(search);
  // Collation is slow, and a library has far fewer names than games.
  const fits = new Map<string, Fit>();
  const fit = (name: string) => fits.get(name) ?? fits.set(name, fitOf(name, wanted)).get(name)!;
  if (filter !== 'won' && filter !== 'lost') {
    const isFound = ({ record }: ListedGame) =>
      wanted === '' || [...titlesOf(record, people), titleOf(record.notes)].some(fit);
    return { games: games.filter((game) => passes(game, filter) && isFound(game)) };
  }

  const fitOfPerson = (person: Person) => fit(callPerson(person));
  const person =
    wanted === ''
      ? people.current
      : people.all.reduce((a, b) => (fitOfPerson(b) > fitOfPerson(a) ? b : a));
  if (wanted !== '' && fitOfPerson(person) < Fit.WordStart) return { games: [] };
  const isTheirs = ({ record, outcome: { winner } }: ListedGame) => {
    const side = sideOf(record, person.id, people);
    return (
      side !== undefined &&
      winner !== null &&
      winner !== 'draw' &&
      (winner === side) === (filter === 'won')
    );
  };
  return { games: games.filter(isTheirs), person };
}

/** The games by link that have split in two. */
export function forkedIn(games: readonly ListedGame[]): Set<ListedGame> {
  const byId = new Map<string, ListedGame[]>();
  const forked = new Set<ListedGame>();
  for (const game of games.filter(({ record }) => isByLink(record))) {
    const earlier = byId.get(game.record.id) ?? [];
    const version = earlier.find(
      ({ record }) =>
        areVersions(record, game.record) &&
        friendIn(record)!.person === friendIn(game.record)!.person,
    );
    if (version) forked.add(version).add(game);
    byId.set(game.record.id, [...earlier, game]);
  }
  return forked;
}
