import { bookKey } from '../../src/engine/book';
import { evenStart, leadOf } from '../../src/game/position';
import { DEFAULT_RULES } from '../../src/game/rules';
import { variantOf } from '../../src/game/variant';
import { Findings } from '../proof/findings';
import { treeOf, type Branch } from '../proof/tree';

/** What `npm run prove` has found of the default game. */
const WORK_FILE = 'proofs/kalah.jsonl';
/** What the offline budget has room for. */
const MOST_POSITIONS = 1800;

/** Only a bound that rules out a win or a loss is worth its bytes. */
function wordFor({ least, most }: Branch, lead: number): string {
  if (least === most) return String(least);
  if (lead + least >= 0) return `>${least}`;
  return lead + most <= 0 ? `<${most}` : '.';
}

/** The top of the proofs, the nearest positions first, each by the moves that lead to it. */
export function kalahBook(): Record<string, string> {
  const variant = variantOf(DEFAULT_RULES.rule);
  const tree = treeOf(variant, new Findings(WORK_FILE, variant.name));
  const start = evenStart(DEFAULT_RULES);
  const reached = new Map([[bookKey(start), { path: '', position: start }]]);
  const entries: [string, string][] = [];
  for (const { path, position } of reached.values()) {
    const words = Array<string>(DEFAULT_RULES.pits).fill('.');
    for (const branch of tree(position) ?? []) {
      words[branch.pit] = wordFor(branch, leadOf(position.cells, position.turn));
      const { after } = variant.move(position, branch.pit);
      if (branch.isBegun && words[branch.pit] !== '.' && !reached.has(bookKey(after)))
        reached.set(bookKey(after), { path: path + (branch.pit + 1), position: after });
    }
    if (words.some((word) => word !== '.')) entries.push([path, words.join(' ')]);
  }
  return Object.fromEntries(entries.slice(0, MOST_POSITIONS));
}
