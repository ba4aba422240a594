import { FACES, goesBy, nameOfPerson, type Person } from '../game/people';
import { forBoth, personIdOf, type PersonId } from '../game/player';
import { hashText, type Random } from '../game/random';
import type { GameRecord } from '../game/record';
import type { Backup, ImportPlan } from './backup';
import { oldPeople, peopleNamedIn } from './census';
import { personIdFor } from './old-records';
import type { People } from './people.svelte';
import { parsePerson, wordsIn } from './person-schema';

const NAMELESS = personIdFor(null);

const shareATag = (a: Person, b: Person) => a.tags.some((tag) => b.tags.includes(tag));

/** Merges a backup's people into the device's. Somebody who is here under another id is joined to it. */
export class PeopleImport {
  readonly #backup: Backup;
  readonly #people: People;
  readonly #described: Map<PersonId, Person>;
  /** Every older library's nameless player has one id, so a stranger's is given another. */
  readonly #namelessId: PersonId;

  constructor(backup: Backup, people: People) {
    this.#backup = backup;
    this.#people = people;
    const described = backup.people.flatMap((value) => parsePerson(value) ?? []);
    const [ours, theirs] = [people.stored, described].map((all) =>
      all.find(({ id }) => id === NAMELESS),
    );
    const isOurs = !ours || (theirs ? shareATag(ours, theirs) : backup.games.length === 0);
    const origin = theirs?.tags[0] ?? Object(backup.games[0]).id;
    this.#namelessId = isOurs ? NAMELESS : `${NAMELESS}-${hashText(String(origin)).toString(36)}`;
    this.#described = new Map(
      described.map((each) => {
        const [id, joinedTo] = [
          this.#idHere(each.id),
          each.joinedTo && this.#idHere(each.joinedTo),
        ];
        return [id, { ...each, id, joinedTo }];
      }),
    );
  }

  /** One of the backup's games, with the ids that its people have here. */
  readonly seat = (record: GameRecord): GameRecord => ({
    ...record,
    players: forBoth((player) => {
      const each = record.players[player];
      return personIdOf(each) === NAMELESS ? { ...each, person: this.#namelessId } : each;
    }),
  });

  finish({ records, seatedHere }: ImportPlan, random: Random): void {
    const [people, described, { person, settings, progress }] = [
      this.#people,
      this.#described,
      this.#backup,
    ];
    const named = peopleNamedIn(records, (id) => described.has(id), people.stored, random);
    const old = oldPeople(named, settings, wordsIn(progress), random);
    const incoming = [...described.values(), ...old.people];
    const strangers = incoming.filter(({ id, removed }) => !removed && !people.find(id));
    const { isNewcomer } = people;
    const here = people.all.filter(({ id }) => !isNewcomer || id !== people.current.id);
    const matched = new Set(incoming.map(({ id }) => id));
    people.put(...incoming);

    // As with a deleted game, a backup brings back somebody who was removed here.
    for (const { id } of incoming.filter(({ removed, joinedTo }) => !removed && !joinedTo)) {
      const found = people.find(id)!;
      if (found.removed) people.setRemoved(found.id, false);
    }
    for (const stranger of strangers.flatMap(({ id }) =>
      people.find(id)!.id === id ? people.find(id)! : [],
    )) {
      // Two devices can each claim one game for somebody else, so a seat counts only where there is no more to go by.
      const goesBySeat = !described.has(stranger.id) || stranger.id === this.#namelessId;
      const twin =
        (goesBySeat && people.find(seatedHere.get(stranger.id) ?? null)) ||
        here.find((each) => shareATag(each, stranger)) ||
        here.find(
          (each) =>
            each.here === stranger.here &&
            !matched.has(each.id) &&
            goesBy(each, nameOfPerson(stranger)),
        );
      if (twin) matched.add(twin.id);
      if (twin && people.find(twin.id)!.id !== stranger.id) people.join(stranger.id, twin.id);
    }
    this.#freeFacesOf(here);
    const current = people.find(this.#idHere(String(person))) ?? people.find(old.current ?? null);
    if (isNewcomer && current) people.choose(current.id);
  }

  #idHere(id: PersonId): PersonId {
    return id === NAMELESS ? this.#namelessId : id;
  }

  /** Those who were `here` keep their faces, and whoever has come with one of those gets another. */
  #freeFacesOf(here: readonly Person[]): void {
    const people = this.#people;
    if (people.all.length > FACES.length) return;
    for (const { id, face } of people.all) {
      const hadIt = here.some((each) => each.id === id && each.face === face);
      if (!hadIt && people.all.some((each) => each.id !== id && each.face === face))
        people.describe(id, { face: people.freeFace });
    }
  }
}
