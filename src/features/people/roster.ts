import { t } from 'words:people';
import type { Services } from '../../app/services';
import { DEFAULT_USUAL, FACES, type Face, type Person, type Usual } from '../../game/people';
import { isTooLong, MAX_NAME, nameFrom, sameName, type PersonId } from '../../game/player';
import { SMALL_RULES } from '../../game/rules';
import { sentences } from '../../words/catalogue';
import { callPerson } from '../../words/game';

/** What the form says of somebody. */
interface Description {
  typed: string;
  face: Face;
  child: boolean;
}

/** A small child plays on the small board, and leaves it when they are no longer one. */
const usualFor = (child: boolean, usual = DEFAULT_USUAL): Usual => ({
  ...usual,
  rules: child ? SMALL_RULES : DEFAULT_USUAL.rules,
  randomStart: false,
});

/** What a player can do to the people of this device. Each change says what it did, and can be undone. */
export class Roster {
  readonly #parts: Pick<Services, 'people' | 'notices'>;

  constructor(parts: Pick<Services, 'people' | 'notices'>) {
    this.#parts = parts;
  }

  /** Somebody else with a name, among this device's players or among its friends. A friend may share a player's. */
  namesake(typed: string, id?: PersonId): Person | undefined {
    const { people } = this.#parts;
    const here = people.find(id ?? null)?.here ?? true;
    const name = nameFrom(typed);
    return people.all.find(
      (each) => each.id !== id && each.here === here && sameName(each.name, name),
    );
  }

  /** A child picks by face, so those of other people are not offered while any is free. */
  facesFor(person?: Person): readonly Face[] {
    const others = this.#parts.people.all.filter(({ id }) => id !== person?.id);
    const free = FACES.filter(
      (face) => face === person?.face || others.every((each) => each.face !== face),
    );
    return free.length > 0 ? free : FACES;
  }

  /** Why a name cannot be given, if it cannot. */
  nameProblem(typed: string, id?: PersonId): string | null {
    if (isTooLong(nameFrom(typed))) return t('long-name', { max: MAX_NAME });
    const isKept = nameFrom(typed) === this.#parts.people.find(id ?? null)?.name;
    const namesake = !isKept && this.namesake(typed, id);
    return namesake ? t('name-taken', { name: callPerson(namesake) }) : null;
  }

  add({ typed, face, child }: Description): Person {
    const details = { name: nameFrom(typed), face, child };
    return this.#parts.people.add(child ? { ...details, usual: usualFor(child) } : details);
  }

  describe(person: Person, { typed, face, child }: Description): void {
    const name = nameFrom(typed);
    const isChildChanged = child !== person.child;
    if (name === person.name && face === person.face && !isChildChanged) return;
    const changes = {
      name,
      face,
      ...(isChildChanged && { child, usual: usualFor(child, person.usual) }),
    };
    const undo = this.#parts.people.describe(person.id, changes);
    const [first, second] = [person, { ...person, ...changes }].map(callPerson) as [string, string];
    const text = sentences(
      first !== second && t('renamed', { first, second }),
      first === second && face !== person.face && t('new-face', { name: first }),
      isChildChanged && t('child.marked', { name: second, child }),
    );
    this.#offer(person, text, undo);
  }

  join(person: Person, into: Person): void {
    const text = t('joined', { first: callPerson(person), second: callPerson(into) });
    this.#offer(person, text, this.#parts.people.join(person.id, into.id));
  }

  remove(person: Person): void {
    this.#offer(
      person,
      t('removed', { name: callPerson(person) }),
      this.#parts.people.setRemoved(person.id, true),
    );
  }

  #offer(before: Person, text: string, undo: () => void): void {
    const { people, notices } = this.#parts;
    notices.offerUndo('people', text, () => {
      // Their name may have gone to somebody else meanwhile.
      const taken = this.namesake(before.name ?? '', people.find(before.id)!.id);
      if (taken) notices.pop(t('name-taken', { name: callPerson(taken) }), { problem: true });
      else undo();
      return !taken;
    });
  }
}
