import * as v from 'valibot';
import { DEFAULT_USUAL, newPerson, type Person } from '../game/people';
import { nameFrom, personIdOf, PLAYERS, type PersonId } from '../game/player';
import type { Random } from '../game/random';
import { type GameRecord } from '../game/record';
import type { Games } from './games.svelte';
import { COUNTED, OLD_PROGRESS } from './old-keys';
import { personIdFor } from './old-records';
import type { People } from './people.svelte';
import { usual, wordsIn } from './person-schema';
import { IMPORTED, SETTINGS } from './settings';
import type { KeyValueStorage } from './storage';

/* Finding the people in games: those of a library or a backup from before there were people, or any that were lost. */

/** Those whom games name but nobody `knows`, each as in their latest game. Whoever played most here is first. */
export function peopleNamedIn(
  records: readonly GameRecord[],
  knows: (id: PersonId) => boolean,
  others: readonly Person[],
  random: Random,
): Person[] {
  const found = new Map<PersonId, { games: number; name: string | null }>();
  for (const record of records.toSorted((a, b) => a.order - b.order)) {
    for (const player of PLAYERS) {
      const each = record.players[player];
      const id = personIdOf(each);
      if (id === null || knows(id)) continue;
      const games = (found.get(id)?.games ?? 0) + Number(each.kind === 'person');
      found.set(id, { name: each.name, games });
    }
  }
  const people: Person[] = [];
  for (const [id, { games, name }] of [...found].sort(([, a], [, b]) => b.games - a.games))
    people.push({ ...newPerson(id, [...others, ...people], random), name, here: games > 0 });
  return people;
}

/** The people of an earlier release's games, settings and progress, and the one who was playing. */
export function oldPeople(named: Person[], settings: unknown, done: string[], random: Random) {
  const { newGame } = Object(settings);
  const hasChosen = Array.isArray(newGame?.names);
  const name = nameFrom(hasChosen ? String(newGame.names[0] ?? '') : '');
  const me = hasChosen && personIdFor(name);
  const needsOne = !named.some(({ here }) => here) && (done.length > 0 || hasChosen);
  const first = needsOne ? [{ ...newPerson(personIdFor(name), named, random), name }] : [];
  // The rules of that release's last new game become everybody's.
  const rules = hasChosen ? v.parse(usual, newGame) : DEFAULT_USUAL;
  const people = [...first, ...named].map((each) => ({ ...each, usual: rules }));
  if (people[0]?.here) people[0] = { ...people[0], done };
  const current =
    people.find(({ id, here }) => here && id === me) ?? people.find(({ here }) => here);
  return { people, current: current?.id };
}

export interface CensusParts {
  storage: KeyValueStorage;
  games: Games;
  people: People;
  random: Random;
}

type Device = Pick<CensusParts, 'people' | 'random'>;

const strangersIn = (records: readonly GameRecord[], { people, random }: Device): Person[] =>
  peopleNamedIn(records, (id) => !!people.find(id), people.stored, random);

/** Makes people of a library's names, once. If storage fails, the next start tries again. */
export async function countPeople({ storage, games, people, random }: CensusParts): Promise<void> {
  const [counted, made, imported, ...lists] = await Promise.all(
    [COUNTED, SETTINGS, IMPORTED, ...OLD_PROGRESS].map((key) => storage.get(key)),
  );
  const done = lists.flatMap(wordsIn);
  if (counted && done.length === 0) return;
  // Another tab may have just done this.
  const [listing] = await Promise.all([games.list(), people.load()]);
  if (listing.failed) return;
  const records = listing.games.map(({ record }) => record);
  const named = strangersIn(records, { people, random });
  const { isNewcomer } = people;
  const settings = counted ? undefined : { ...Object(imported), ...Object(made) };
  const old = oldPeople(named, settings, done, random);
  if (!counted && (isNewcomer || named.length > 0)) people.put(...old.people);
  else people.put(...named, { ...people.current, done });
  if (isNewcomer && old.current) people.choose(old.current);
  if (!(await people.secure())) return;
  await storage.update(OLD_PROGRESS, (now) => [
    [COUNTED, true],
    // A tab of that release may have added to its list meanwhile.
    ...OLD_PROGRESS.filter(
      (_, i) => Array.isArray(now[i]) && wordsIn(now[i]).every((each) => done.includes(each)),
    ).map((key) => [key, undefined] as const),
  ]);
}

/** Adds whoever these games name and the device does not know, such as after its storage was cleared. */
export function adoptPeople(records: readonly GameRecord[], device: Device): void {
  const named = strangersIn(records, device);
  if (named.length > 0) device.people.put(...named);
}
