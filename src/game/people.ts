import { FIRST_OPPONENT, WEAKEST, type OpponentId } from './opponents';
import { Player, sameName, type PersonId } from './player';
import { hashText, randomId, type Random } from './random';
import { DEFAULT_RULES, PRESETS, type Rules } from './rules';

export const FACES = [
  'fox',
  'turtle',
  'cat',
  'penguin',
  'frog',
  'rabbit',
  'lion',
  'whale',
  'panda',
  'pig',
  'bear',
  'mouse',
] as const;
export type Face = (typeof FACES)[number];

/** How a person usually plays. A match and a head start are never usual: they are chosen each time. */
export interface Usual {
  readonly rules: Rules;
  readonly randomStart: boolean;
  /** Their family's own rules, which outlast a game by a preset. */
  readonly ownRules: Rules | null;
}

export const DEFAULT_USUAL: Usual = {
  rules: DEFAULT_RULES,
  randomStart: false,
  ownRules: null,
};

/** Turkey's game is Mangala. `language` is the browser's first. */
export const usualFor = (language = ''): Usual =>
  /^tr\b/i.test(language) ? { ...DEFAULT_USUAL, rules: PRESETS[3].rules } : DEFAULT_USUAL;

/** A game against the computer, and the person's seat in it. */
export interface NextGame {
  readonly opponent: OpponentId;
  readonly seat: Player;
}

export const DETAILS = [
  'name',
  'ownName',
  'face',
  'here',
  'removed',
  'joinedTo',
  'child',
  'usual',
  'next',
] as const;
export type Detail = (typeof DETAILS)[number];

/** Somebody whom this device knows. Their stars and records are worked out from their games. */
export interface Person {
  readonly id: PersonId;
  /** The name that they were given on this device. It goes into a link only as the sender's. */
  readonly name: string | null;
  /** What a friend's links call them. */
  readonly ownName: string | null;
  readonly face: Face;
  /** Whether they are one of this device's players, and not only a friend elsewhere. */
  readonly here: boolean;
  readonly removed: boolean;
  /** The person whom they turned out to be. Their games go on holding this id. */
  readonly joinedTo: PersonId | null;
  /** Whether they are a small child, who may not read. */
  readonly child: boolean;
  readonly usual: Usual;
  /** The game that was last worked out to suit them, once they have finished one against the computer. */
  readonly next: NextGame | null;
  /** When each of the above was last changed, if it was. The later change stands. */
  readonly changed: Readonly<Partial<Record<Detail, number>>>;
  /** Lessons and puzzles, such as `lesson:laps`. */
  readonly done: readonly string[];
  /** Random words that stand for them in links. The first is the one that this device sends. */
  readonly tags: readonly string[];
}

/** Looks up whom an id stands for now. */
export interface Directory {
  find(id: PersonId | null): Person | undefined;
}

export const nameOfPerson = ({ name, ownName }: Person): string | null => name ?? ownName;

export const nextGameOf = ({ next, child }: Person): NextGame =>
  next ?? { opponent: child ? WEAKEST : FIRST_OPPONENT, seat: Player.First };

export const goesBy = (person: Person, name: string | null): boolean =>
  sameName(person.name, name) || sameName(person.ownName, name);

/** A person with nothing done yet, and a face that the `others` do not have if one is left. */
export function newPerson(id: PersonId, others: readonly Person[], random: Random): Person {
  const free = FACES.find((face) => others.every((other) => other.face !== face));
  return {
    id,
    name: null,
    ownName: null,
    face: free ?? FACES[hashText(id) % FACES.length]!,
    here: true,
    removed: false,
    joinedTo: null,
    child: false,
    usual: DEFAULT_USUAL,
    next: null,
    changed: {},
    done: [],
    tags: [randomId(random).slice(0, 6)],
  };
}

const union = <T>(...lists: (readonly T[])[]): T[] => [...new Set(lists.flat())];

/** Joins two versions of one person, from two tabs or two devices. */
export function mergePeople(mine: Person, theirs: Person): Person {
  const newer = DETAILS.filter((each) => (theirs.changed[each] ?? 0) > (mine.changed[each] ?? 0));
  const theirsOf = (source: Partial<Record<Detail, unknown>>) =>
    Object.fromEntries(newer.map((each) => [each, source[each]]));
  return {
    ...mine,
    ...theirsOf(theirs),
    changed: { ...mine.changed, ...theirsOf(theirs.changed) },
    done: union(mine.done, theirs.done),
    tags: union(mine.tags, theirs.tags),
  };
}

/** Two devices can each join a pair the other way round. The smallest id in such a ring stands. */
function rootOf(person: Person, stored: ReadonlyMap<PersonId, Person>): Person {
  const chain = [person];
  for (let next; (next = stored.get(chain.at(-1)!.joinedTo!)); chain.push(next)) {
    if (chain.includes(next))
      return chain.slice(chain.indexOf(next)).reduce((a, b) => (a.id < b.id ? a : b));
  }
  return chain.at(-1)!;
}

/** By every stored id, the person whom it stands for, with all that those joined to them have done. */
export function resolveJoins(stored: ReadonlyMap<PersonId, Person>): Map<PersonId, Person> {
  const roots = new Map([...stored].map(([id, person]) => [id, rootOf(person, stored).id]));
  const whole = new Map<PersonId, Person>();
  for (const [id, rootId] of roots) {
    const [root, { done, tags, ownName }] = [
      whole.get(rootId) ?? stored.get(rootId)!,
      stored.get(id)!,
    ];
    whole.set(rootId, {
      ...root,
      ownName: root.ownName ?? ownName,
      done: union(root.done, done),
      tags: union(root.tags, tags),
    });
  }
  return new Map([...roots].map(([id, rootId]) => [id, whole.get(rootId)!]));
}
