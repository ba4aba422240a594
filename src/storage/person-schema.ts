import * as v from 'valibot';
import { DEFAULT_USUAL, DETAILS, FACES, type Person } from '../game/people';
import { isTooLong } from '../game/player';
import { count, id, name, opponent, rules, zeroOrOne } from './schema';

const MOST_WORDS = 5000;

/** A list of short words, such as lessons or tags. Whatever else is in it is passed over. */
export const wordsIn = (value: unknown): string[] =>
  Array.isArray(value)
    ? value.filter((each) => typeof each === 'string' && each.length <= 64).slice(0, MOST_WORDS)
    : [];

const words = v.pipe(v.optional(v.unknown(), []), v.transform(wordsIn));
const shortName = v.fallback(
  v.pipe(
    name,
    v.check((each) => !isTooLong(each)),
  ),
  null,
);

export const usual = v.object({
  rules: v.fallback(rules, DEFAULT_USUAL.rules),
  randomStart: v.fallback(v.boolean(), false),
  ownRules: v.fallback(v.nullable(rules), null),
});

/** Only the id is needed, so that one bad field costs a person nothing else. */
const person = v.object({
  id,
  name: shortName,
  ownName: shortName,
  face: v.fallback(v.picklist(FACES), FACES[0]),
  here: v.fallback(v.boolean(), true),
  removed: v.fallback(v.boolean(), false),
  joinedTo: v.fallback(v.nullable(id), null),
  child: v.fallback(v.boolean(), false),
  usual: v.fallback(usual, DEFAULT_USUAL),
  next: v.fallback(v.nullable(v.object({ opponent, seat: zeroOrOne })), null),
  changed: v.fallback(v.record(v.picklist(DETAILS), count), {}),
  done: words,
  tags: words,
});

export function parsePerson(value: unknown): Person | undefined {
  const { success, output } = v.safeParse(person, value);
  return success ? output : undefined;
}
