import { merge, sameRecord } from '../game/merge';
import { hasNewWords } from '../game/notes';
import type { Random } from '../game/random';
import { historyOf, type GameRecord } from '../game/record';
import type { Reached } from '../game/timeline';
import { newKey, slotOf, type GameSlot, type SavedGame, type Slot } from './slots';

/** A game as its writer wants it. */
export interface Edit extends SavedGame {
  /** The version that it was made from, or null for a new game. */
  readonly base: GameRecord | null;
  /** Saves a replay, if the writer has one at hand. */
  readonly summary?: Reached;
}

/** What a key holds now. */
export interface Change {
  readonly slot: Slot;
  /** This tab's moves, under a new key, because they could not join what the old one holds. */
  readonly copy?: GameSlot;
  /** Whether this tab's last move gave way to another tab's. */
  readonly overruled?: boolean;
  /** Whether this becomes the game that the next start opens. */
  readonly current?: boolean;
}

/**
 * Joins an edit with what storage holds, and never overwrites another tab's moves. Moves that clash
 * give way, unless they are to be kept: then they become a game of their own.
 */
export function applyEdit(edit: Edit, found: Slot, keep: boolean, random: Random): Change {
  const { key, record, base, summary } = edit;
  const played = !base || historyOf(record) !== historyOf(base);
  const apart = () => ({
    slot: found,
    copy: slotOf({ key: newKey(record, random), record }, summary),
  });

  // A comment must not be lost with a game that another tab deleted, so it brings the game back.
  const wrote = () => !base || hasNewWords(record.notes, base.notes);
  if (found.status === 'missing' || (found.status === 'deleted' && wrote()))
    return { slot: slotOf(edit, summary) };
  if (found.status === 'unreadable') return apart();
  if (found.status !== 'saved')
    return keep && played ? apart() : { slot: found, overruled: played };

  const { lead, record: merged } = merge(base, record, found.record);
  if (lead === 'fork' && keep) return apart();
  const takesTheirs = lead === 'theirs' || lead === 'fork';
  const revised = { key, record: { ...merged, revision: found.record.revision + 1 } };
  return {
    slot: sameRecord(merged, found.record)
      ? found
      : slotOf(revised, lead === 'mine' ? summary : found.summary),
    overruled: played && takesTheirs,
  };
}
