import { withTimeout, type Clock } from '../game/clock';
import {
  FACES,
  goesBy,
  mergePeople,
  nameOfPerson,
  newPerson,
  resolveJoins,
  type Detail,
  type Directory,
  type Face,
  type Person,
  type Usual,
} from '../game/people';
import type { Local, PersonId } from '../game/player';
import { randomId, type Random } from '../game/random';
import { parsePerson } from './person-schema';
import { troubleOf, type KeyValueStorage, type Trouble } from './storage';
import { MOVE_PATIENCE_MS } from './stored-games';

/* eslint-disable svelte/prefer-svelte-reactivity -- each map is replaced whole, or is never shown */

const PERSON = 'person:';
const CURRENT_PERSON = 'current-person';

interface Parts {
  storage: KeyValueStorage;
  clock: Clock;
  random: Random;
  /** Tells the other tabs to read the people again. */
  announce(): void;
  /** What a first visit plays. */
  usual: Usual;
}

/** Takes back one change to a person, and leaves any made since. */
export type Undo = () => void;

type Details = Pick<Person, Detail>;

/** Everybody whom this device knows. A change shows at once, and is held until storage takes it. */
export class People implements Directory {
  trouble = $state<Trouble | null>(null);

  readonly #parts: Parts;
  #stored = $state.raw<ReadonlyMap<PersonId, Person>>(new Map());
  #chosen = $state<PersonId | null>(null);
  /** Who is playing while nobody else is. They are stored once they do something. */
  #newcomer = $state.raw<Person>()!;
  #unsaved = new Map<PersonId, Person>();
  #isChoiceUnsaved = false;

  readonly #resolved = $derived(resolveJoins(this.#stored));
  readonly #known = $derived(
    [...new Set(this.#resolved.values())].filter(({ removed }) => !removed),
  );
  readonly current: Person = $derived.by(() => {
    const chosen = this.#resolved.get(this.#chosen!);
    if (chosen && !chosen.removed) return chosen;
    return this.#known.find(({ here }) => here) ?? this.#newcomer;
  });
  /** In the order of their faces, so that everybody stays where a child last found them. */
  readonly all: readonly Person[] = $derived(
    (this.isNewcomer ? [this.current, ...this.#known] : this.#known).toSorted(
      (a, b) => FACES.indexOf(a.face) - FACES.indexOf(b.face) || (a.id < b.id ? -1 : 1),
    ),
  );

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#newcomer = this.#create();
  }

  /** Every person as they are stored, the joined and the removed too. */
  get stored(): readonly Person[] {
    return [...this.#stored.values()];
  }

  /** Whether the current person is yet to do anything on this device. */
  get isNewcomer(): boolean {
    return !this.#stored.has(this.current.id);
  }

  find(id: PersonId | null): Person | undefined {
    return this.#resolved.get(id!) ?? (id === this.#newcomer.id ? this.#newcomer : undefined);
  }

  /** The one among this device's own players who has a name. */
  playerNamed(name: string | null): Person | undefined {
    return this.all.find((each) => each.here && goesBy(each, name));
  }

  /** Reads what any tab has stored. A tab keeps its own current person. Rejects if storage fails. */
  async load(): Promise<void> {
    const { storage } = this.#parts;
    const [entries, chosen] = await Promise.all([
      storage.entries(PERSON),
      storage.get(CURRENT_PERSON),
    ]);
    this.#takeIn(entries.flatMap(([, value]) => parsePerson(value) ?? []));
    if (typeof chosen === 'string') this.#chosen ??= chosen;
  }

  choose(id: PersonId): void {
    [this.#chosen, this.#isChoiceUnsaved] = [id, true];
    this.put(this.#row(id));
  }

  /** Stores a newcomer, who is about to have a game or company. */
  keepCurrent(): void {
    if (this.isNewcomer) this.choose(this.current.id);
  }

  /** A person as a game holds them. */
  seat(id = this.current.id): Local {
    const person = this.find(id)!;
    return { kind: 'person', person: person.id, name: nameOfPerson(person), helped: false };
  }

  /** A face that nobody has, for somebody who is about to be added. */
  get freeFace(): Face {
    return newPerson('', this.all, this.#parts.random).face;
  }

  /** They start with the current person's rules, which are most likely the family's unless they are a child's. */
  add(details: Partial<Details>, idPrefix = ''): Person {
    const id = idPrefix + randomId(this.#parts.random);
    const made = newPerson(id, this.all, this.#parts.random);
    const person = { ...made, usual: (this.current.child ? made : this.current).usual, ...details };
    this.keepCurrent();
    this.put(person);
    return person;
  }

  describe(id: PersonId, changes: Partial<Omit<Details, 'here' | 'removed' | 'joinedTo'>>): Undo {
    return this.#change(id, changes);
  }

  /** Makes `id` one person with `into`, whose name and face stay unless they have no name. */
  join(id: PersonId, into: PersonId): Undo {
    const [one, other] = [this.find(id)!, this.find(into)!];
    const undos = [
      this.#change(other.id, { name: other.name ?? one.name, here: other.here || one.here }),
      this.#change(one.id, { joinedTo: other.id }),
    ];
    return () => undos.forEach((undo) => undo());
  }

  /** Their games stay, and go on showing their name. */
  setRemoved(id: PersonId, removed: boolean): Undo {
    return this.#change(id, { removed });
  }

  setUsual(id: PersonId, changes: Partial<Usual>): void {
    const person = this.#row(this.find(id)!.id);
    this.#change(person.id, { usual: { ...person.usual, ...changes } });
  }

  addTag(id: PersonId, tag: string): void {
    const person = this.#row(id);
    this.put({ ...person, tags: [...person.tags, tag] });
  }

  hasFinished(kind: 'lesson' | 'puzzle', id: string): boolean {
    return this.current.done.includes(`${kind}:${id}`);
  }

  finish(kind: 'lesson' | 'puzzle', id: string): void {
    const person = this.#row(this.current.id);
    this.put({ ...person, done: [...person.done, `${kind}:${id}`] });
  }

  /** Merges versions of people with those that are here, and saves them. */
  put(...people: Person[]): void {
    const newcomer = this.#newcomer.id;
    if (people.some(({ id }) => id === newcomer))
      [this.#chosen, this.#isChoiceUnsaved] = [newcomer, true];
    this.#takeIn(people);
    for (const { id } of people) this.#unsaved.set(id, this.#stored.get(id)!);
    if (this.#stored.has(newcomer)) this.#newcomer = this.#create();
    void this.secure();
  }

  /** Writes whatever storage has not taken, and gives whether all is written. It does not wait for long. */
  async secure(): Promise<boolean> {
    if (this.#unsaved.size === 0) return true;
    try {
      await withTimeout(this.#parts.clock, MOVE_PATIENCE_MS, this.#write());
      return true;
    } catch (error) {
      this.trouble = troubleOf(error);
      return false;
    }
  }

  async #write(): Promise<void> {
    const { storage, announce } = this.#parts;
    const people = [...this.#unsaved.values()];
    const choice = this.#isChoiceUnsaved ? [[CURRENT_PERSON, this.#chosen] as const] : [];
    await storage.update(
      people.map(({ id }) => PERSON + id),
      (values) => [
        ...people.map((person, i) => {
          const merged = mergePeople(parsePerson(values[i]) ?? person, person);
          return [PERSON + person.id, merged] as const;
        }),
        ...choice,
      ],
    );
    for (const each of people)
      if (this.#unsaved.get(each.id) === each) this.#unsaved.delete(each.id);
    this.#isChoiceUnsaved &&= this.#unsaved.size > 0;
    this.trouble = null;
    announce();
  }

  #create(): Person {
    const { random, usual } = this.#parts;
    return { ...newPerson(randomId(random), [], random), usual };
  }

  #row(id: PersonId): Person {
    return this.#stored.get(id) ?? this.#newcomer;
  }

  #takeIn(people: readonly Person[]): void {
    const stored = new Map(this.#stored);
    for (const each of people) stored.set(each.id, mergePeople(stored.get(each.id) ?? each, each));
    this.#stored = stored;
  }

  #change(id: PersonId, changes: Partial<Details>): Undo {
    const person = this.#row(id);
    const fields = (Object.keys(changes) as Detail[]).filter(
      (field) => changes[field] !== person[field],
    );
    const before = Object.fromEntries(fields.map((field) => [field, person[field]]));
    // Later than the last change, whatever the clock says.
    const stamps = fields.map((field) => [
      field,
      Math.max(this.#parts.clock.now(), (person.changed[field] ?? 0) + 1),
    ]);
    this.put({
      ...person,
      ...changes,
      changed: { ...person.changed, ...Object.fromEntries(stamps) },
    });
    return () => void this.#change(id, before);
  }
}
