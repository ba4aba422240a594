import type { GameStorage } from '../storage/game-storage';
import { DEFAULT_SETTINGS, loadSettings, saveSettings, type Settings } from '../storage/settings';

export type { Settings };

const TEMPO = { slow: 1.7, normal: 1, fast: 0.5 };

/** The player's settings. They apply at once, whether or not they can be saved. */
export class Preferences {
  values = $state.raw(DEFAULT_SETTINGS);
  systemReducesMotion = $state(false);

  readonly motion = $derived(
    this.values.motion === 'system' ? !this.systemReducesMotion : this.values.motion === 'on',
  );
  /** Multiplies pauses that give a player time to follow, with or without motion. */
  readonly pace = $derived(TEMPO[this.values.speed]);
  readonly tempo = $derived(this.motion ? this.pace : 0);

  readonly #storage: GameStorage;

  constructor(storage: GameStorage) {
    this.#storage = storage;
  }

  async load(): Promise<void> {
    this.values = await loadSettings(this.#storage);
  }

  /** Gives whether the change was also saved. */
  change(changes: Partial<Settings>): Promise<boolean> {
    this.values = { ...this.values, ...changes };
    return saveSettings(this.#storage, changes).then(
      () => true,
      () => false,
    );
  }
}
