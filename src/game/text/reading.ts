import { otherSeat, type Seat } from '../position';
import { accept, refuse, type Refusal } from '../result';
import type { Timeline } from '../timeline';
import { withComment, type Tree } from '../tree';
import type { Item, Word } from './items';
import { FROM_ZERO, notationsOf, type Notation } from './notations';
import { play, type PlayFault, type Written } from './play';
import type { Script } from './script';
import { agreementOf, checkTurns, linesMakeSense, rowsMakeSense, type TurnFault } from './turns';

/* Plays every way of reading a script, and accepts one only if the text leaves no doubt. */

export type ReadingFault = PlayFault | TurnFault | `text.${'rows' | 'from-zero'}`;

export interface Reading {
  /** The main line as it was written. */
  moves: string;
  tree: Tree;
  /** How well the text's rows and hyphens agree with the turns under these rules: 0 or more. */
  agreement: number;
}

/** `reached` counts the moves that were read before the fault. */
export type Attempt<T, Code extends string> =
  { ok: true; value: T } | (Refusal<Code> & { reached: number });

type Candidate = Attempt<Reading & { main: Written[]; notation: Notation }, ReadingFault>;

const wordsIn = (items: readonly Item[]) =>
  items.filter((item): item is Word => item.kind === 'word');

function readIn(notation: Notation, items: Item[], start: Timeline, deepest: number): Candidate {
  const { main, reached, fault, moves, tree } = play(items, start, notation, deepest);
  const wrongTurn = checkTurns(main, !fault);
  if (wrongTurn) return wrongTurn;
  if (fault) return { ...fault, reached };
  const agreement = notation.byTurns ? 1 : agreementOf(main);
  return accept({ moves, tree, agreement, main, notation });
}

/** The first notation that fits. Failing that, the one that gets furthest names what is really wrong. */
function readItems(items: Item[], start: Timeline, deepest: number): Candidate {
  let best: Candidate | undefined;
  for (const notation of notationsOf(wordsIn(items), start.position)) {
    const read = readIn(notation, items, start, deepest);
    if (read.ok) return read;
    if (best?.ok !== false || read.reached > best.reached) best = read;
  }
  return best!;
}

/** Numbers that may count rows do so if only that explains where the lines end. */
function readRows({ items, unnumbered, deepest }: Script, start: Timeline): Candidate {
  const rows = readItems(items, start, deepest);
  if (!unnumbered) return rows;
  const list = readItems(unnumbered, start, deepest);
  const areRows = rows.ok && rowsMakeSense(rows.value.main);
  if (!list.ok) return areRows || !rows.ok ? rows : list;
  const { main, agreement } = list.value;
  const doubt = { ...refuse('text.rows'), reached: main.length };
  // In `1-4 2-3` the hyphens may join true extra moves.
  const areTurns =
    agreement > 0 && main[1]!.word.gap === '-' && main.at(-1)!.word.line === main[0]!.word.line;
  if (linesMakeSense(main)) return areRows && !areTurns ? doubt : list;
  return areRows || !rows.ok ? rows : doubt;
}

/** A table with no heading is read only if it is long, and its numbers cannot all be moves. */
function readGrid(script: Script, start: Timeline): Candidate {
  const read = readRows(script, start);
  const [table, other] = script.grids
    .map(({ items, odds }) => ({ odds, read: readItems(items, start, script.deepest) }))
    .filter(({ odds, read }) => read.ok || odds === 'likely');
  if (!table) return read;
  const isClear = table.read.ok && table.odds === 'likely' && !read.ok && !other;
  return isClear ? table.read : { ...refuse('text.rows'), reached: 0 };
}

/** Where the second column is headed by the seat that starts, each line is read from there. */
function inOrderOfPlay(script: Script, turn: Seat): Script {
  const { items, hasColumns } = script;
  const [first, ...others] = wordsIn(items);
  const isPlain = items.every(({ kind }) => kind === 'word' || kind === 'row');
  const second = others.find(({ label, line }) => line === first!.line && label !== first!.label);
  if (!hasColumns || !isPlain || !second) return script;
  if (second.seat !== turn && first!.seat !== otherSeat(turn)) return script;
  const words = [first!, ...others].toSorted(
    (a, b) =>
      a.line - b.line || Number(a.label === first!.label) - Number(b.label === first!.label),
  );
  return { ...script, items: words };
}

/** A fuller cause for some refusals, where the text looks like a form that cannot be told for certain. */
function explained(
  refusal: Candidate & { ok: false },
  { items, deepest, hasColumns }: Script,
  start: Timeline,
): Candidate {
  const words = wordsIn(items);
  const labels = new Set(words.map(({ label }) => label));
  const lines = new Set(words.map(({ line }) => line));
  const hasTwoLists =
    labels.size === 2 && lines.size <= 2 && !items.some(({ kind }) => kind === 'row');
  if (refusal.code === 'text.turn' && hasTwoLists && !hasColumns && refusal.reached > 0)
    return { ...refusal, code: 'text.by-player' };
  const isChain = words.length === items.length && words.slice(1).every(({ gap }) => gap === '-');
  return isChain && readIn(FROM_ZERO, items, start, deepest).ok
    ? { ...refusal, ...refuse('text.from-zero', { cause: refusal }) }
    : refusal;
}

/** Whether what was set aside as a score could also be turns of this game. */
function scoreMayBeTurns(
  { withScore, deepest }: Script,
  start: Timeline,
  read: Candidate,
): boolean {
  const longer = withScore && readItems(withScore.items, start, deepest);
  if (!longer?.ok) return false;
  // A text that is legal from 1 and ends in `1-0` is not in doubt for being legal from 0 as well.
  return withScore!.text.length > 3 || (read.ok && read.value.notation === FROM_ZERO);
}

export function readScript(script: Script, start: Timeline): Attempt<Reading, ReadingFault> {
  const read = readGrid(inOrderOfPlay(script, start.position.turn), start);
  if (scoreMayBeTurns(script, start, read))
    return { ...refuse('text.figure', { text: script.withScore!.text }), reached: 0 };
  if (!read.ok) return explained(read, script, start);
  const { moves, tree, agreement } = read.value;
  const opened = withComment(tree, '', [...script.titles, tree.get('')!.comment].join('\n'));
  const closing = [opened.get(moves)!.comment, ...script.results].join('\n');
  return accept({ moves, tree: withComment(opened, moves, closing), agreement });
}
