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
/** A win is easier to let slip than a draw, so a move that proves no winner counts as this many. */
const LEVEL_MOVE = 1.5;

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
  const reached = new Map([[bookKey(start), { path: '', depth: 0, position: start }]]);
  const entries: { path: string; depth: number; entry: string }[] = [];
  for (const { path, depth, position } of reached.values()) {
    const words = Array<string>(DEFAULT_RULES.pits).fill('.');
    const lead = leadOf(position.cells, position.turn);
    for (const branch of tree(position) ?? []) {
      words[branch.pit] = wordFor(branch, lead);
      const hasWinner = lead + branch.least > 0 || lead + branch.most < 0;
      const { after } = variant.move(position, branch.pit);
      if (branch.isBegun && words[branch.pit] !== '.' && !reached.has(bookKey(after)))
        reached.set(bookKey(after), {
          path: path + (branch.pit + 1),
          depth: depth + (hasWinner ? 1 : LEVEL_MOVE),
          position: after,
        });
    }
    if (words.some((word) => word !== '.')) entries.push({ path, depth, entry: words.join(' ') });
  }
  const nearest = entries.sort((a, b) => a.depth - b.depth).slice(0, MOST_POSITIONS);
  return Object.fromEntries(nearest.map(({ path, entry }) => [path, entry]));
}
