export type Entry = readonly [key: string, value: unknown];

export interface Page {
  /** Start past this key. */
  after?: string;
  limit?: number;
}

/** All that the app asks of a back end. Games, settings and progress are built on these three. */
export interface KeyValueStorage {
  get(key: string): Promise<unknown>;
  /** The entries whose keys start with `prefix`, in key order. */
  entries(prefix: string, page?: Page): Promise<Entry[]>;
  /**
   * Reads `keys` and writes what `change` returns, all or nothing, with no other write between.
   * An entry whose value is undefined is removed.
   */
  update(keys: readonly string[], change: (values: unknown[]) => Entry[]): Promise<void>;
}

export type Trouble = 'full' | 'unavailable';

export const troubleOf = (error: unknown): Trouble =>
  Object(error).name === 'QuotaExceededError' ? 'full' : 'unavailable';
