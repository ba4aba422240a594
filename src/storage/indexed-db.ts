import { createStore, get, promisifyRequest, type UseStore } from 'idb-keyval';
import type { Entry, KeyValueStorage, Page } from './storage';

/** One owner's GitHub Pages projects share an origin, so the name says whose database this is. */
export function indexedDbStorage(database = 'kalah'): KeyValueStorage {
  const connect = () => createStore(database, 'kalah');
  let connection = connect();

  /** A connection can close without a word, as on iOS in the background: try once on a new one. */
  async function connected<T>(work: (use: UseStore) => Promise<T>): Promise<T> {
    try {
      return await work(connection);
    } catch (error) {
      if (!['InvalidStateError', 'UnknownError'].includes(Object(error).name)) throw error;
      connection = connect();
      return work(connection);
    }
  }

  return {
    get: (key) => connected((use) => get(key, use)),
    entries: (prefix, page = {}) =>
      connected((use) => use('readonly', (store) => readRange(store, prefix, page))),
    update: (keys, change) =>
      connected((use) => use('readwrite', (store) => readThenWrite(store, keys, change))),
  };
}

async function readRange(
  store: IDBObjectStore,
  prefix: string,
  { after, limit }: Page,
): Promise<Entry[]> {
  const range = IDBKeyRange.bound(after ?? prefix, `${prefix}\uffff`, after !== undefined);
  const [keys, values] = await Promise.all([
    promisifyRequest(store.getAllKeys(range, limit)),
    promisifyRequest(store.getAll(range, limit)),
  ]);
  return keys.map((key, i) => [String(key), values[i]]);
}

/** idb-keyval's own `update` covers one key; a game and the pointer to it must change together. */
function readThenWrite(
  store: IDBObjectStore,
  keys: readonly string[],
  change: (values: unknown[]) => Entry[],
): Promise<void> {
  const { transaction } = store;
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
    const reads = keys.map((key) => store.get(key));
    const write = () => {
      try {
        for (const [key, value] of change(reads.map((read) => read.result))) {
          if (value === undefined) store.delete(key);
          else store.put(value, key);
        }
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    };
    // Requests finish in order, so the last one stands for all.
    const lastRead = reads.at(-1);
    if (lastRead) lastRead.onsuccess = write;
    else write();
  });
}
