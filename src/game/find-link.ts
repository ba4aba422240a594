import { parseLink, type Link, type LinkFault } from './link';
import { accept, refuse, unwrap, type Result } from './result';
import { isSealed, unescapeQuery, unseal } from './seal';

export interface FoundLink {
  screen: 'open' | 'analyse';
  query: string;
}

/** Where a link's query starts, plain or escaped inside a redirect. */
const START = /(?:#|%(?:25)*23)(?:\/|%(?:25)*2F)(open|analyse)(?:\?|%(?:25)*3F)/i;
/** What mail and chats put into a long line: breaks, quoting marks and invisible hyphens. */
const WRAP = /[\s>\p{Cf}]/gu;
const WRAPPED_START = new RegExp(
  ['#/open?seal', '#/analyse?seal']
    .map((start) => [...start].map((letter) => `[${letter}]`).join(`${WRAP.source}*`))
    .join('|'),
  'gu',
);
/** An id may end in _ or -, and an empty parameter in =. */
const PUNCTUATION = /(?![_=-])[\p{P}\p{S}\p{Cf}]/u;

/** With no seal to say where a link ends, the text around it must. */
function endOfUnsealed(before: string, after: string): string {
  const [word] = after.split(/[\s<>"“”]|\]\(/);
  const letters = [...unescapeQuery(word!).replace(/(\bid=[\w-]+)\P{ASCII}.*/u, '$1')];
  while (PUNCTUATION.test(letters.at(-1) ?? '')) letters.pop();
  const inItalics = before.split(/\s/).at(-1)!.startsWith('_') && letters.at(-1) === '_';
  return letters.slice(0, inItalics ? -1 : undefined).join('');
}

function linksIn(message: string): FoundLink[] {
  const parts = message.replace(WRAPPED_START, (start) => start.replace(WRAP, '')).split(START);
  return Array.from({ length: (parts.length - 1) / 2 }, (_, i) => {
    const [before, screen, after] = parts.slice(2 * i, 2 * i + 3) as [string, string, string];
    const unsealed = endOfUnsealed(before, after);
    const joined = after.replace(WRAP, '');
    const query = isSealed(unsealed) || joined.startsWith('seal') ? joined : unsealed;
    // The moves of an unsealed link may go on after a space.
    const [spaced = ''] = /^\S*moves=[\ds]+,?(?: +\d(?![\p{L}\d]))/u.exec(after) ?? [];
    return {
      screen: screen.toLowerCase() as FoundLink['screen'],
      query: query === unsealed && spaced ? spaced : query,
    };
  });
}

const readLink = (query: string) =>
  query.includes(' ') ? refuse('link.spaces') : parseLink(query);

const progressOf = ({ moves, forfeit }: Link) => (forfeit ? Infinity : moves.length);
/** As much of a query as holds its seal, without the dots that stand for the rest. */
const headOf = (query: string) => /^[\w=-]{0,14}/.exec(unescapeQuery(query))![0];

/** Finds the last game that a message or a whole chat links to, and the newest link to that game. */
export function findLink(
  message: string,
): Result<FoundLink, LinkFault | 'link.none' | 'link.spaces'> {
  const all = linksIn(message).map((found) => ({ ...found, link: readLink(found.query) }));
  const whole = all.flatMap(({ link, ...found }) =>
    link.ok ? { ...found, link: link.value } : [],
  );
  // A chat may show a link a second time, shortened.
  const isRepeat = ({ query, link }: (typeof all)[number]) =>
    (!link.ok || query === '') &&
    whole.some(
      (each) => isSealed(unescapeQuery(each.query)) && headOf(each.query).startsWith(headOf(query)),
    );
  const last = all.findLast((each) => !isRepeat(each));
  if (!last) return refuse('link.none');
  if (!last.link.ok) return last.link;

  const { id } = last.link.value;
  const { screen, query } = whole
    .filter((each) => each.screen === last.screen && each.link.id === id)
    .reduce((a, b) => (id !== null && progressOf(a.link) > progressOf(b.link) ? a : b));
  return accept({ screen, query: unwrap(unseal(query)) });
}
