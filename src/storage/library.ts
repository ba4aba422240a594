import { outcomeOf, type Outcome } from '../game/outcome';
import type { GameRecord } from '../game/record';
import type { GameStorage } from './game-storage';
import { GAME, readSlot, type SavedGame } from './games';
import type { Summary } from './summary';

export interface ListedGame extends SavedGame {
  readonly summary: Summary;
  readonly outcome: Outcome;
}

/** A stored value that is corrupt or from a newer version. It is never changed or removed. */
export interface Unreadable {
  readonly key: string;
  readonly reason: string;
  readonly value: unknown;
}

export interface Shelf {
  readonly games: readonly ListedGame[];
  readonly unreadable: readonly Unreadable[];
}

/** Small enough that reading a page never holds up a tap. */
const PAGE = 500;

export const listed = ({ key, record }: SavedGame, summary: Summary): ListedGame => ({
  key,
  record,
  summary,
  outcome: outcomeOf({ position: summary, swapped: summary.swapped }, record.resigned),
});

/** Reads every game, newest first. `onfirstpage` gets the newest ones early, if there are more. */
export async function readShelf(
  storage: GameStorage,
  onfirstpage?: (shelf: Shelf) => void,
): Promise<Shelf> {
  const games: ListedGame[] = [];
  const unreadable: Unreadable[] = [];
  for (let after: string | undefined; ;) {
    const page = await storage.entries(GAME, { after, limit: PAGE });
    for (const [storedKey, value] of page) {
      const key = storedKey.slice(GAME.length);
      const slot = readSlot(value);
      if (slot.status === 'saved') games.push(listed({ key, record: slot.record }, slot.summary));
      if (slot.status === 'unreadable') unreadable.push({ key, reason: slot.reason, value });
    }
    if (page.length < PAGE) return { games, unreadable };
    if (!after) onfirstpage?.({ games: [...games], unreadable: [...unreadable] });
    after = page.at(-1)![0];
  }
}

/** Leaves a marker, so that a stale tab cannot bring the game back. Gives the record it removed. */
export async function deleteGame(storage: GameStorage, key: string): Promise<GameRecord | null> {
  let removed = null;
  await storage.update([GAME + key], ([value]) => {
    const slot = readSlot(value);
    if (slot.status === 'saved') removed = slot.record;
    return slot.status === 'unreadable' ? [] : [[GAME + key, { deleted: true }]];
  });
  return removed;
}
