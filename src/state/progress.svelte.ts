import { addProgress, loadProgress } from '../storage/progress';
import type { GameStorage } from '../storage/game-storage';
import type { Notices } from './notices.svelte';

/** The lessons and puzzles that have been finished. */
export class Progress {
  done = $state.raw<readonly string[]>([]);

  readonly #storage: GameStorage;
  readonly #notices: Notices;

  constructor(storage: GameStorage, notices: Notices) {
    this.#storage = storage;
    this.#notices = notices;
  }

  has(kind: 'lesson' | 'puzzle', id: string): boolean {
    return this.done.includes(`${kind}:${id}`);
  }

  /** Without storage, what was done in this visit still shows. */
  async load(): Promise<void> {
    const saved = await loadProgress(this.#storage).catch((): string[] => []);
    this.done = [...saved, ...this.done.filter((name) => !saved.includes(name))];
  }

  async finish(kind: 'lesson' | 'puzzle', id: string): Promise<void> {
    if (!this.has(kind, id)) this.done = [...this.done, `${kind}:${id}`];
    await addProgress(this.#storage, this.done).catch(() =>
      this.#notices.pop({ text: 'Your progress could not be saved.', problem: true }),
    );
  }
}
