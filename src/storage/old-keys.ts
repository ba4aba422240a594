import { IMPORTED, SETTINGS } from './settings';
import { GAME } from './slots';
import type { KeyValueStorage } from './storage';

/** Set once the library's games have been looked through for people. */
export const COUNTED = 'census';
/** Where earlier releases kept the whole device's lessons and puzzles, and their notes. */
export const OLD_PROGRESS = ['progress', 'progress:list'];
export const DRAFTS = 'drafts';

/** Whether storage holds anything that `upgrade.ts` must bring in. A new device is marked as having none. */
export async function holdsOldData(storage: KeyValueStorage): Promise<boolean> {
  const read = (...keys: string[]) => Promise.all(keys.map((key) => storage.get(key)));
  const [counted, ...lists] = await read(COUNTED, DRAFTS, ...OLD_PROGRESS);
  if (lists.some(Array.isArray)) return true;
  if (counted) return false;
  const [settings, games] = await Promise.all([
    read(SETTINGS, IMPORTED),
    storage.entries(GAME, { limit: 1 }),
  ]);
  if (settings.some(Boolean) || games.length > 0) return true;
  await storage.update([], () => [[COUNTED, true]]);
  return false;
}
