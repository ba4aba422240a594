import { t } from 'words:common';
import { addProgress, loadProgress } from '../storage/progress';
import type { KeyValueStorage } from '../storage/storage';
import type { Notices } from './notices.svelte';
import type { Services } from './services';

/** The lessons and puzzles that have been finished. */
class Progress {
  done = $state.raw<readonly string[]>([]);
  /** Progress that a newer version stored. */
  unreadable = $state.raw<unknown>();

  readonly #storage: KeyValueStorage;
  readonly #notices: Notices;

  constructor(storage: KeyValueStorage, notices: Notices) {
    this.#storage = storage;
    this.#notices = notices;
  }

  has(kind: 'lesson' | 'puzzle', id: string): boolean {
    return this.done.includes(`${kind}:${id}`);
  }

  /** Without storage, what was done in this visit still shows. */
  async load(): Promise<void> {
    const { done, unreadable } = await loadProgress(this.#storage).catch(() => this);
    this.done = [...done, ...this.done.filter((name) => !done.includes(name))];
    this.unreadable = unreadable;
  }

  async finish(kind: 'lesson' | 'puzzle', id: string): Promise<void> {
    if (!this.has(kind, id)) this.done = [...this.done, `${kind}:${id}`];
    await addProgress(this.#storage, this.done).catch(() =>
      this.#notices.pop(t('progress-not-saved'), { problem: true }),
    );
  }

  import(backedUp: unknown): Promise<void> {
    return addProgress(this.#storage, backedUp);
  }
}

const made = new WeakMap<Notices, Progress>();

/** The app's one `Progress`. It is made on first use, which keeps it out of the first load. */
export function progressOf({ storage, notices }: Pick<Services, 'storage' | 'notices'>): Progress {
  if (!made.has(notices)) made.set(notices, new Progress(storage, notices));
  return made.get(notices)!;
}
