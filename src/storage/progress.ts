import type { KeyValueStorage } from './storage';

const PROGRESS = 'progress';
/** Where progress goes while its own key holds something that must not be changed. */
const PROGRESS_ASIDE = 'progress:list';
const MOST_PROGRESS = 5000;

const namesIn = (value: unknown): string[] =>
  Array.isArray(value) ? value.filter((name) => typeof name === 'string') : [];

const isForeign = (value: unknown) => value !== undefined && !Array.isArray(value);

/** Progress is a set of names such as `lesson:laps`. `unreadable` is any in a form not known here. */
export async function loadProgress(storage: KeyValueStorage) {
  const [saved, aside] = await Promise.all([storage.get(PROGRESS), storage.get(PROGRESS_ASIDE)]);
  const done = [...namesIn(saved), ...namesIn(aside)];
  return { done, unreadable: isForeign(saved) ? saved : undefined };
}

/** Progress only grows, so two tabs or two devices merge by taking both. */
export function addProgress(storage: KeyValueStorage, done: unknown): Promise<void> {
  const added = namesIn(done).filter(({ length }) => length <= 64);
  return storage.update([PROGRESS, PROGRESS_ASIDE], ([saved, aside]) => {
    const [key, list] = isForeign(saved) ? [PROGRESS_ASIDE, aside] : [PROGRESS, saved];
    const kept = Array.isArray(list) ? list : [];
    return [[key, [...new Set([...kept, ...added.slice(0, MOST_PROGRESS)])]]];
  });
}
