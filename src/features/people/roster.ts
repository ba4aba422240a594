import { t } from 'words:people';
import type { Services } from '../../app/services';
import { goesBy, type Face, type Person } from '../../game/people';
import { isTooLong, MAX_NAME, nameFrom, type PersonId } from '../../game/player';
import { callPerson } from '../../words/game';

/** What a player can do to the people of this device. Each change says what it did, and can be undone. */
export class Roster {
  readonly #parts: Pick<Services, 'people' | 'notices'>;

  constructor(parts: Pick<Services, 'people' | 'notices'>) {
    this.#parts = parts;
  }

  /** Somebody else who goes by a name. Two friends may call themselves the same, but I cannot name two alike. */
  namesake(typed: string, id?: PersonId): Person | undefined {
    const { people } = this.#parts;
    const name = nameFrom(typed);
    const isUnchanged = name === people.find(id ?? null)?.name;
    return isUnchanged
      ? undefined
      : people.all.find((each) => each.id !== id && goesBy(each, name));
  }

  /** Why a name cannot be given, if it cannot. */
  nameProblem(typed: string, id?: PersonId): string | null {
    if (isTooLong(nameFrom(typed))) return t('long-name', { max: MAX_NAME });
    const namesake = this.namesake(typed, id);
    return namesake ? t('name-taken', { name: callPerson(namesake) }) : null;
  }

  add(typed: string, face: Face): Person {
    return this.#parts.people.add({ name: nameFrom(typed), face });
  }

  describe(person: Person, typed: string, face: Face): void {
    const name = nameFrom(typed);
    if (name === person.name && face === person.face) return;
    const undo = this.#parts.people.describe(person.id, { name, face });
    const [first, second] = [person, { ...person, name, face }].map(callPerson) as [string, string];
    this.#offer(
      first === second ? t('new-face', { name: first }) : t('renamed', { first, second }),
      undo,
    );
  }

  join(person: Person, into: Person): void {
    const text = t('joined', { first: callPerson(person), second: callPerson(into) });
    this.#offer(text, this.#parts.people.join(person.id, into.id));
  }

  remove(person: Person): void {
    this.#offer(
      t('removed', { name: callPerson(person) }),
      this.#parts.people.setRemoved(person.id, true),
    );
  }

  #offer(text: string, undo: () => void): void {
    this.#parts.notices.offerUndo('people', text, undo);
  }
}
