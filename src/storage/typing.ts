import * as v from 'valibot';
import { TYPING } from './slots';
import type { KeyValueStorage } from './storage';

/* A comment as it is being typed. Writing a long game's notes at every key would be slow, so until a pause it lies here. */

const typing = v.object({
  path: v.string(),
  /** The comment that it is to replace. */
  base: v.string(),
  text: v.string(),
});

export type Typing = v.InferOutput<typeof typing>;

export async function loadTyping(
  storage: KeyValueStorage,
  key: string,
): Promise<Typing | undefined> {
  const stored = await storage.get(TYPING + key).catch(() => null);
  return v.is(typing, stored) ? stored : undefined;
}

/** If this fails, so does the saving of the game a moment later, which says so. */
export const saveTyping = (storage: KeyValueStorage, key: string, value?: Typing): Promise<void> =>
  storage.update([], () => [[TYPING + key, value]]).catch(() => {});
