import { t } from 'words:core';
import {
  DEFAULT_SETTINGS,
  importSettings,
  loadSettings,
  saveSettings,
  type Settings,
} from '../storage/settings';
import type { KeyValueStorage } from '../storage/storage';
import { firstKnown } from '../words/language.svelte';
import type { Notices } from './notices.svelte';

const TEMPO = { slow: 1.7, normal: 1, fast: 0.5 };

/** The player's settings. They apply at once, whether or not they can be saved. */
export class Preferences {
  /** Only those that somebody has chosen. */
  choices = $state.raw<Partial<Settings>>({});
  systemReducesMotion = $state(false);
  systemWantsContrast = $state(false);

  readonly values = $derived({ ...DEFAULT_SETTINGS, ...this.choices });
  readonly language = $derived.by(() =>
    firstKnown([this.values.language, ...this.#systemLanguages]),
  );
  readonly motion = $derived(
    this.values.motion === 'system' ? !this.systemReducesMotion : this.values.motion === 'on',
  );
  readonly set = $derived(
    this.values.set === 'system' && this.systemWantsContrast ? 'contrast' : this.values.set,
  );
  /** Multiplies pauses that give a player time to follow, with or without motion. */
  readonly pace = $derived(TEMPO[this.values.speed]);
  /** Multiplies the time that stones take to move; 0 is no motion. */
  readonly tempo = $derived(this.motion ? this.pace : 0);

  readonly #storage: KeyValueStorage;
  readonly #notices: Notices;
  readonly #systemLanguages: readonly string[];

  constructor(storage: KeyValueStorage, notices: Notices, systemLanguages: readonly string[]) {
    this.#storage = storage;
    this.#notices = notices;
    this.#systemLanguages = systemLanguages;
  }

  async load(): Promise<void> {
    this.choices = await loadSettings(this.#storage).catch(() => this.choices);
  }

  /** For what the player did not set on purpose, a failure to save is kept `quiet`. */
  async change(changes: Partial<Settings>, { quiet = false } = {}): Promise<void> {
    this.choices = { ...this.choices, ...changes };
    await saveSettings(this.#storage, changes).catch(() => {
      if (!quiet) this.#notices.pop(t('choice-not-saved'), { problem: true });
    });
  }

  async import(backedUp: unknown): Promise<void> {
    await importSettings(this.#storage, backedUp);
    await this.load();
  }
}
