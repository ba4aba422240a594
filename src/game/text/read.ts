import type { Link } from '../link';
import { checkGame } from '../record';
import { accept, refuse, type Result } from '../result';
import type { Rules } from '../rules';
import { begin, type Timeline } from '../timeline';
import type { Notes } from '../tree';
import { readScript, type Attempt, type Reading, type ReadingFault } from './reading';
import { parseText, type Script, type ScriptFault } from './script';
import { namesRules, readTags, type TagFault } from './tags';

/* A text is read as it was meant, or refused whole with the cause. */

export type TextFault = ScriptFault | ReadingFault | TagFault;

export interface TextGame {
  /** Its moves are the main line as it was written. */
  game: Link;
  notes: Notes;
}

/** Reads moves, comments and variations from `start`, whatever the tags say. */
export function readMoves(text: string, start: Timeline): Result<Reading, TextFault> {
  const script = parseText(text);
  return script.ok ? readScript(script.value, start) : script;
}

/** The game of a script. `rules` are for one that names none. */
export function gameOfScript(
  script: Script,
  rules?: Rules,
): Attempt<TextGame & Pick<Reading, 'agreement'>, TextFault> {
  const tagged = readTags(script.tags, rules);
  if (!tagged.ok) return { ...tagged, reached: 0 };
  const { game: unplayed, kept } = tagged.value;
  const read = readScript(script, begin(unplayed.rules, unplayed.start));
  if (!read.ok) return read;
  const { moves, tree, agreement } = read.value;
  const hidesMoves = kept.some(([name]) => /^moves$/i.test(name));
  if (tree.size === 1 && (hidesMoves || !namesRules(script.tags)))
    return { ...refuse('text.no-moves'), reached: 0 };
  const game = { ...unplayed, moves };
  const checked = checkGame(game);
  return checked.ok
    ? accept({ game, notes: { tree, tags: kept }, agreement })
    : { ...checked, reached: moves.length };
}
