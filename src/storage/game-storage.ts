export type Entry = readonly [key: string, value: unknown];

/** All that the app asks of a back end. Games, settings and progress are built on these three. */
export interface GameStorage {
  get(key: string): Promise<unknown>;
  /** Every entry whose key starts with `prefix`, in key order. */
  entries(prefix: string): Promise<Entry[]>;
  /**
   * Reads `keys` and writes what `change` returns, all or nothing, with no other write between.
   * An entry whose value is undefined is removed.
   */
  update(keys: readonly string[], change: (values: unknown[]) => Entry[]): Promise<void>;
}

export const put = (storage: GameStorage, key: string, value: unknown): Promise<void> =>
  storage.update([], () => [[key, value]]);
