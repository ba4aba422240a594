import { plainDigits } from '../digits';
import { parseLink, type Link, type LinkFault } from '../link';
import { accept, refuse, type Result } from '../result';
import type { Rules } from '../rules';
import type { Tag } from '../tree';
import { findVariant } from '../variant';
import { meansStones } from './vocabulary';

/* What a text's tags say about its game. The known ones are a link's parameters. */

const NAME_TAGS = ['South', 'North'];
const RULE_TAGS = ['Pits', 'Stones', 'Rule', 'Pie', 'Board'];
const GAME_TAGS = [...RULE_TAGS, 'Computer', 'Turn', 'Resigned', 'OutOfTime'];

const isAmong = (names: string[], [name]: Tag) =>
  names.some((each) => each.toLowerCase() === name.toLowerCase());

export const isKnown = (tag: Tag): boolean => isAmong([...NAME_TAGS, ...GAME_TAGS], tag);

/** Names alone do not say how a game was played. */
export const namesRules = (tags: readonly Tag[]): boolean =>
  tags.some((tag) => isAmong(RULE_TAGS, tag) && tag[1].trim() !== '');

/** Whether one letter added, dropped or changed, or two exchanged, makes one word the other. */
function isSlipOf(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [restA, restB] = [a.slice(at), b.slice(at)];
  const exchanged = restA.charAt(1) + restA.charAt(0) + restA.slice(2);
  return (
    [restB, restB.slice(1)].includes(restA.slice(1)) ||
    restA === restB.slice(1) ||
    exchanged === restB
  );
}

/** The known tag that an unknown one was probably meant to be. */
function meantBy([name, value]: Tag): string | undefined {
  const word = name.toLowerCase().replace(/[_-]/g, '');
  if (meansStones(word) || /^(?:stones|seeds)per/.test(word)) return 'Stones';
  if (/^(?:holes|houses)$/.test(word)) return 'Pits';
  if (/^resign(?:s|ation)?$/.test(word)) return 'Resigned';
  if (/^(?:pierule|swap)$/.test(word)) return 'Pie';
  if (/^(?:vari|r[eè]g|rule|kural|правил)/.test(word) && findVariant(value.toLowerCase()))
    return 'Rule';
  return GAME_TAGS.find((known) => isSlipOf(word, known.toLowerCase()));
}

function parameterOf([name, value]: Tag): [string, string] {
  if (isAmong(NAME_TAGS, [name, value])) return [name.toLowerCase(), value];
  const plain = plainDigits(value)
    .replaceAll('،', ',')
    .split(',')
    .map((part) => part.trim())
    .join();
  const seat = NAME_TAGS.findIndex((each) => each.toLowerCase() === plain.toLowerCase());
  return [name.toLowerCase(), seat < 0 ? plain : String(seat)];
}

export type TagFault = LinkFault | 'text.near-tag';

/** A game with no moves yet, and the tags that are kept for their author. `rules` are for tags that name none. */
export function readTags(
  tags: readonly Tag[],
  rules?: Rules,
): Result<{ game: Link; kept: Tag[] }, TagFault> {
  const kept = tags.filter((tag) => !isKnown(tag) && tag[0] !== 'Oversize');
  for (const tag of kept) {
    const known = meantBy(tag);
    if (known) return refuse('text.near-tag', { text: tag[0], name: known });
  }
  const given = rules && !namesRules(tags) ? { ...rules, pie: Number(rules.pie) } : {};
  const parameters = [
    ...tags.filter(isKnown).map(parameterOf),
    ...Object.entries(given).map(([name, value]) => [name, String(value)]),
  ];
  const game = parseLink(String(new URLSearchParams(parameters)));
  return game.ok ? accept({ game: game.value, kept }) : game;
}
