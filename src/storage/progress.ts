import type { GameStorage } from './game-storage';

const KEY = 'progress';
const MOST = 5000;

/** Progress is a set of names such as `lesson:laps`. Names this version does not know are kept. */
const parseProgress = (value: unknown): string[] =>
  Array.isArray(value)
    ? value.filter((name) => typeof name === 'string' && name.length <= 64).slice(0, MOST)
    : [];

export const loadProgress = async (storage: GameStorage): Promise<string[]> =>
  parseProgress(await storage.get(KEY));

/** Progress only grows, so two tabs or two devices merge by taking both. */
export const addProgress = (storage: GameStorage, done: unknown): Promise<void> =>
  storage.update([KEY], ([saved]) => [
    [KEY, [...new Set([...parseProgress(saved), ...parseProgress(done)])]],
  ]);
