import * as v from 'valibot';
import { DEFAULT_USUAL, FACES, goesBy, nameOfPerson, newPerson, type Person } from '../game/people';
import { nameFrom, personIdOf, PLAYERS, type PersonId } from '../game/player';
import type { Random } from '../game/random';
import { computerIn, type GameRecord } from '../game/record';
import type { Backup, ImportPlan } from './backup';
import type { Games } from './games.svelte';
import { COUNTED, OLD_PROGRESS } from './old-keys';
import { personIdFor } from './old-records';
import type { People } from './people.svelte';
import { parsePerson, usual, wordsIn } from './person-schema';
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
  const found = new Map<PersonId, { games: number } & Pick<Person, 'name' | 'usual'>>();
  for (const record of records.toSorted((a, b) => a.order - b.order)) {
    for (const player of PLAYERS) {
      const each = record.players[player];
      const id = personIdOf(each);
      if (id === null || knows(id)) continue;
      const { games = 0, usual = DEFAULT_USUAL } = found.get(id) ?? {};
      const opponent = computerIn(record) ?? usual.opponent;
      const isHere = each.kind === 'person';
      found.set(id, {
        name: each.name,
        games: games + Number(isHere),
        usual: { ...usual, opponent },
      });
    }
  }
  const people: Person[] = [];
  for (const [id, { games, ...details }] of [...found].sort(([, a], [, b]) => b.games - a.games))
    people.push({ ...newPerson(id, [...others, ...people], random), ...details, here: games > 0 });
  return people;
}

/** Gives everybody the rules of an earlier release's last new game, and its player that game's opponent. */
function withOldChoices(people: Person[], settings: unknown): { people: Person[]; me?: PersonId } {
  const { names, level, ...rest } = Object(Object(settings).newGame);
  if (!Array.isArray(names)) return { people };
  const { opponent, ...rules } = v.parse(usual, { ...rest, opponent: String(level) });
  const me = personIdFor(nameFrom(String(names[0])));
  const chosen = people.map((each) => {
    const own = { ...each.usual, ...rules };
    return { ...each, usual: each.id === me ? { ...own, opponent } : own };
  });
  return { people: chosen, me };
}

/** The people of an earlier release's games, settings and progress, and the one who was playing. */
function oldPeople(named: Person[], settings: unknown, done: string[], random: Random) {
  const { names } = Object(Object(settings).newGame);
  const hasPlayer = named.some(({ here }) => here);
  const needsOne = !hasPlayer && (done.length > 0 || Array.isArray(names));
  const name = nameFrom(String(names?.[0] ?? ''));
  const first = needsOne ? [{ ...newPerson(personIdFor(name), named, random), name }] : [];
  const { people, me } = withOldChoices([...first, ...named], settings);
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
  const named = peopleNamedIn(records, (id) => !!people.find(id), people.stored, random);
  if (people.stored.length > 0) people.put(...named, { ...people.current, done });
  else {
    const old = oldPeople(named, { ...Object(imported), ...Object(made) }, done, random);
    people.put(...old.people);
    if (old.current) people.choose(old.current);
  }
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
export function adoptPeople(
  records: readonly GameRecord[],
  { people, random }: Pick<CensusParts, 'people' | 'random'>,
) {
  const named = peopleNamedIn(records, (id) => !!people.find(id), people.stored, random);
  if (named.length > 0) people.put(...named);
}

/** Merges a backup's people into the device's. Somebody who is here under another id is joined to it. */
export function importPeople(
  backup: Backup,
  { records, seatedHere }: ImportPlan,
  { people, random }: Pick<CensusParts, 'people' | 'random'>,
): void {
  const described = new Map(
    backup.people.flatMap((value) => parsePerson(value) ?? []).map((each) => [each.id, each]),
  );
  const named = peopleNamedIn(records, (id) => described.has(id), people.stored, random);
  const old = oldPeople(named, backup.settings, wordsIn(backup.progress), random);
  const { isNewcomer } = people;
  const here = people.all.filter(({ id }) => people.stored.some((each) => each.id === id));
  const incoming = [...described.values(), ...old.people];
  const strangers = incoming.filter(({ id }) => !people.find(id));
  const faces = new Map(here.map(({ id, face }) => [id, face]));
  people.put(...incoming);

  for (const { id, removed, joinedTo } of incoming) {
    // As with a deleted game, a backup brings back somebody who was removed here.
    if (!removed && !joinedTo && people.find(id)!.removed)
      people.setRemoved(people.find(id)!.id, false);
  }
  for (const stranger of strangers.filter(
    ({ id, removed }) => !removed && people.find(id)!.id === id,
  )) {
    const twin =
      (!described.has(stranger.id) && people.find(seatedHere.get(stranger.id) ?? null)) ||
      here.find(({ tags }) => tags.some((tag) => stranger.tags.includes(tag))) ||
      here.find((each) => goesBy(each, nameOfPerson(stranger)));
    if (twin && people.find(twin.id)!.id !== stranger.id) people.join(stranger.id, twin.id);
  }
  for (const { id, face } of people.all) {
    const isTaken =
      faces.get(id) !== face && people.all.some((each) => each.id !== id && each.face === face);
    if (isTaken && people.all.length <= FACES.length)
      people.describe(id, { face: people.freeFace });
  }
  const current = people.find(String(backup.person)) ?? people.find(old.current ?? null);
  if (isNewcomer && current) people.choose(current.id);
}
