import { unwrap } from '../result';
import { PRESETS, type Rules } from '../rules';
import type { Script } from './script';
import { tokenise } from './tokens';
import { meansPits, meansStones, NAMES_PRESET } from './vocabulary';

const MOST_READ = 2000;

/** What the words around the moves say of the rules, as `Stones: 4`, `Kalah(6,4)` and `Mangala` do. */
export function statedRules({ titles, asides, results }: Script): Partial<Rules> {
  const words = [...titles, ...asides, ...results].join('\n').slice(0, MOST_READ);
  // Only an open comment could be refused.
  const cut = unwrap(tokenise(words.replaceAll('{', ' '), Infinity));
  const tokens = cut.tokens.filter(({ kind }) => kind !== 'open');
  const preset = PRESETS.find(({ id }) => tokens.some(({ text }) => NAMES_PRESET[id](text)));
  const numberAt = (i: number) => (tokens[i]?.kind === 'number' ? Number(tokens[i].text) : 0);
  const figureOf = (means: (word: string) => boolean) => {
    const at = tokens.findIndex(({ text }) => means(text));
    const follows = tokens[at]?.before === ' ' && !/[:=]/.test(tokens[at].after);
    return at < 0 ? 0 : (follows && numberAt(at - 1)) || numberAt(at + 1);
  };
  const size = tokens.findIndex(
    ({ after }, i) => /^(?:, ?| ?[x×] ?)$/.test(after) && numberAt(i) && numberAt(i + 1),
  );
  const isSize = size >= 0 && (preset || !tokens[size]!.after.includes(','));
  const pits = figureOf(meansPits) || (isSize && numberAt(size));
  const stones = figureOf(meansStones) || (isSize && numberAt(size + 1));
  // Kalah is also the app's name, so alone it says nothing.
  const isNamed = preset && (preset.id !== 'kalah' || stones);
  return { ...(isNamed && preset.rules), ...(pits && { pits }), ...(stones && { stones }) };
}
