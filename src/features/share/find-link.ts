const LINK = /#\/(open|analyse)\?([^\s<>"“”]*)/;
const TRAILING_PUNCTUATION = /[\p{P}\p{S}\p{Cf}]/u;

/** Finds a game link in a message, and gives where it leads without the punctuation around it. */
export function findLink(message: string): { screen: 'open' | 'analyse'; query: string } | null {
  const [, screen, found] = LINK.exec(message) ?? [];
  if (found === undefined) return null;
  const characters = [...found.replaceAll('&amp;', '&')];
  // An id may end in _ or -, and an empty parameter in =.
  const isTrailing = (last = '') => TRAILING_PUNCTUATION.test(last) && !'_-='.includes(last);
  while (isTrailing(characters.at(-1))) characters.pop();
  return { screen: screen as 'open' | 'analyse', query: characters.join('') };
}
