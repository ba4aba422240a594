import type { Game, GameRecord } from './record';
import { writeMoves } from './text/write-moves';
import { begin, replay, SWAP, type Timeline } from './timeline';
import {
  EMPTY_TREE,
  endOfLine,
  grow,
  pathsIn,
  promoted,
  withComment,
  withLine,
  type Notes,
  type Tag,
} from './tree';

/*
 * Notes as a record holds them: the text that `writeMoves` gives, and then any tags. Only the app writes
 * that, so it is read without the guesses and the limits that apply to what people paste.
 */

export const NO_NOTES: Notes = { tree: EMPTY_TREE, tags: [] };

/** Whether stored notes hold any words, and not only lines that were tried. */
export const hasWords = (stored: string): boolean => /[{[]/.test(stored);

const commentsIn = (stored: string): string[] => stored.match(/\{[^\\}]*(?:\\.[^\\}]*)*\}/gs) ?? [];

/** Whether notes have a comment that those they were made from lack. */
export function hasNewWords(stored: string, before: string): boolean {
  const known = new Set(commentsIn(before));
  return commentsIn(stored).some((comment) => !known.has(comment));
}

/** Notes that hold nothing but the game's own moves are the empty text. */
export function writeNotes(game: Game, { tree, tags }: Notes): string {
  const moves = writeMoves(game, tree);
  const lines = tags.map(([name, value]) => `\n[${name} "${value.replace(/[\\"]/g, '\\$&')}"]`);
  return /[({]/.test(moves) || tags.length > 0 ? moves + lines.join('') : '';
}

/** The game's own moves lead the tree. Damaged notes become one comment, so that no word is lost. */
export function readNotes(game: Game, stored: string): Notes {
  const { tree, tags } = parse(stored, begin(game.rules, game.start)) ?? {
    ...NO_NOTES,
    tree: withComment(EMPTY_TREE, '', stored),
  };
  return { tree: promoted(withLine(tree, game.moves), game.moves), tags };
}

/** What was played is fixed, and so are the moves that a resignation followed. */
export const hasFixedMoves = ({ kind, forfeit }: GameRecord): boolean =>
  kind !== 'study' || forfeit !== null;

/** A study of a bare position has no moves of its own, and goes by the first line tried. */
export const mainLineOf = (record: GameRecord, notes?: Notes): string =>
  record.moves !== '' || hasFixedMoves(record)
    ? record.moves
    : endOfLine((notes ?? readNotes(record, record.notes)).tree);

/** Groups: a comment; a tag's name and value; a move and its hyphen; a bracket; anything wrong. */
const PART =
  /\{([^\\}]*(?:\\.[^\\}]*)*)\}|\[([^"]+) "([^\\"]*(?:\\.[^\\"]*)*)"\]|\d+\.+|\s+|([1-8]|swap)(-?)|([()])|(.)/gs;

const unescaped = (text: string) => text.replace(/\\(.)/g, '$1');

interface Place {
  readonly game: Timeline;
  readonly path: string;
}

function parse(stored: string, start: Timeline): Notes | null {
  const tree = new Map(EMPTY_TREE);
  const tags: Tag[] = [];
  const outer: { here: Place; turnStart: Place }[] = [];
  let here: Place = { game: start, path: '' };
  let [turnStart, turnGoesOn] = [here, false];

  for (const [, comment, name, value, pit, hyphen, bracket, wrong] of stored.matchAll(PART)) {
    if (wrong) return null;
    if (comment) {
      tree.set(here.path, { ...tree.get(here.path)!, comment: unescaped(comment) });
    } else if (name) {
      tags.push([name, unescaped(value!)]);
    } else if (pit) {
      const move = pit === 'swap' ? SWAP : pit;
      const played = replay(here.game, move);
      if (!played.ok) return null;
      if (!turnGoesOn) turnStart = here;
      turnGoesOn = hyphen === '-';
      grow(tree, here.path, move);
      here = { game: played.value, path: here.path + move };
    } else if (bracket === '(') {
      outer.push({ here, turnStart });
      here = turnStart;
    } else if (bracket) {
      if (outer.length === 0) return null;
      ({ here, turnStart } = outer.pop()!);
    }
  }
  return { tree, tags };
}

/** Two comments on one position that were both changed are both kept. */
export function mergeComments(base = '', mine = base, theirs = base): string {
  if (mine === base) return theirs;
  if (theirs === base || mine.includes(theirs)) return mine;
  return theirs.includes(mine) ? theirs : `${mine}\n${theirs}`;
}

/** Joins two sets of notes that grew from `base`. A line that one deleted stays if the other wrote on it. */
export function mergeNotes(base: Notes, mine: Notes, theirs: Notes): Notes {
  const tree = new Map(EMPTY_TREE);
  for (const path of new Set([...pathsIn(mine.tree), ...pathsIn(theirs.tree)])) {
    const [was, ours, others] = [base, mine, theirs].map((each) => each.tree.get(path)?.comment);
    const comment = mergeComments(was, ours, others);
    const isDeleted = was !== undefined && (ours === undefined || others === undefined);
    if (isDeleted && (comment === was || comment === '')) continue;
    let known = path.length;
    while (!tree.has(path.slice(0, known))) known--;
    for (; known < path.length; known++) grow(tree, path.slice(0, known), path[known]!);
    tree.set(path, { ...tree.get(path)!, comment });
  }
  const tags = new Map([...mine.tags, ...theirs.tags].map((tag) => [JSON.stringify(tag), tag]));
  return { tree, tags: [...tags.values()] };
}

/** The same for stored notes, which are read only if both sides changed them. */
export function mergeStoredNotes(game: Game, base: string, mine: string, theirs: string): string {
  if (mine === base) return theirs;
  if (theirs === base || theirs === mine) return mine;
  const read = (stored: string) => readNotes(game, stored);
  return writeNotes(game, mergeNotes(read(base), read(mine), read(theirs)));
}

/** A game with the notes of another version of it added. */
export const withNotesOf = (
  record: GameRecord,
  { notes }: Pick<GameRecord, 'notes'>,
): GameRecord => ({
  ...record,
  notes: mergeStoredNotes(record, '', record.notes, notes),
});

/** The start of the first comment, for a list. */
export const excerptOf = (stored: string): string =>
  unescaped(/\{((?:[^\\}]|\\.){0,120})/u.exec(stored)?.[1] ?? '');
