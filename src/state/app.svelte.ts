import type { Engine } from '../engine/client';
import { parseLink, type Link } from '../game/link';
import type { Random } from '../game/random';
import type { GameStorage } from '../storage/game-storage';
import { finishesWithin, type Clock } from './clock';
import { Computer } from './computer.svelte';
import { GameStore } from './game-store.svelte';
import { Notices } from './notices.svelte';
import { Playback, type Stage } from './playback.svelte';
import { Preferences, type Settings } from './preferences.svelte';
import { Progress } from './progress.svelte';
import { parseRoute } from './route';
import { troubleOf } from './saver.svelte';
import type { Cue } from './scene';

const START_PATIENCE_MS = 2500;

/** Everything the app needs from outside. The page passes the real things, tests their own. */
export interface Services {
  storage: GameStorage;
  engine: Engine;
  clock: Clock;
  random: Random;
  sound(cue: Cue): void;
  vibrate(cue: Cue): void;
  /** Tells other tabs that storage has changed. */
  broadcast(): void;
  /** Runs merges one at a time, across tabs too, so that no game is added twice. */
  exclusively<T>(work: () => Promise<T>): Promise<T>;
  /** Changes the address, if it is still `from`, without adding to the history. */
  replaceHash(from: string, to: string): void;
}

/** The stores that outlive a screen, wired together. */
export class App {
  readonly services: Services;
  readonly notices: Notices;
  readonly preferences: Preferences;
  readonly progress: Progress;
  readonly stage: Stage;
  readonly game: GameStore;
  readonly computer: Computer;
  route = $state.raw(parseRoute(''));
  /** Rises whenever another tab may have changed storage. */
  outsideChanges = $state(0);
  /** True while a link is being compared with the saved games, when no board is the right one. */
  merging = $state(false);

  constructor(services: Services) {
    const { storage, engine, clock, random } = services;
    this.services = services;
    this.notices = new Notices(clock);
    this.preferences = new Preferences(storage);
    this.progress = new Progress(storage, this.notices);
    this.stage = { clock, tempo: () => this.preferences.tempo, cue: (cue) => this.#cue(cue) };
    this.game = new GameStore(storage, {
      clock,
      random,
      notices: this.notices,
      playback: new Playback(this.stage),
      onchange: () => this.computer.sync(),
      onsaved: services.broadcast,
    });
    const { game, notices } = this;
    const pace = () => this.preferences.pace;
    this.computer = new Computer({ game, engine, clock, random, notices, pace });
  }

  /** Loads what was saved. Storage that fails or hangs never stops the app from opening. */
  async start(ownKey: string | null): Promise<void> {
    const { saver } = this.game;
    const loading = Promise.all([this.preferences.load(), this.game.restore(ownKey)]).then(
      () => saver.unsaved.length === 0 && (saver.trouble = null),
      (error) => (saver.trouble = troubleOf(error)),
    );
    const finished = await finishesWithin(this.services.clock, START_PATIENCE_MS, loading);
    if (!finished) saver.trouble = 'unavailable';
  }

  /** Writes what is waiting or, if nothing is, reads what could not be read at the start. */
  retryStorage(): Promise<void> {
    return this.game.saver.unsaved.length > 0 ? this.game.saver.flush() : this.start(null);
  }

  /** Follows a change of address. */
  async visit(hash: string): Promise<void> {
    const route = parseRoute(hash);
    this.notices.toast = null;
    this.notices.dismiss('link');
    // Deleting the game in play leads to the board, where its undo must still be in reach.
    if (route.screen !== 'play') this.notices.dismiss('deleted');
    this.route = route.screen === 'open' ? parseRoute('#/play') : route;
    if (route.screen !== 'open') return;

    const link = parseLink(route.query ?? '');
    if (!link.ok) this.#refuseLink(link.message);
    else if (link.value.id === null) this.game.add(link.value, null);
    else await this.#merge(link.value);
    // The address is kept while the game is being written, so that a reload then opens it again.
    await this.game.saver.flush();
    this.services.replaceHash(hash, '#/play');
  }

  async #merge(link: Link): Promise<void> {
    this.merging = true;
    try {
      const { openKnownLink } = await import('./open-link');
      await this.services.exclusively(() => openKnownLink(this, link));
    } catch {
      this.#refuseLink('A part of Kalah did not load. Check the connection and open it again.');
    } finally {
      this.merging = false;
    }
  }

  #refuseLink(cause: string): void {
    this.notices.post('link', { text: `That link cannot be opened. ${cause}`, problem: true });
  }

  /** Catches up with other tabs. */
  refresh(): void {
    this.outsideChanges++;
    void this.game.refresh();
  }

  async changeSettings(changes: Partial<Settings>): Promise<void> {
    if (await this.preferences.change(changes)) return;
    this.notices.pop({
      text: 'That choice could not be saved, so it lasts until you leave.',
      problem: true,
    });
  }

  offerUpdate(accept: () => void): void {
    const action = { label: 'Update', run: accept };
    this.notices.post('update', { text: 'A new version of Kalah is ready.', action });
  }

  async readyToReload(): Promise<boolean> {
    await this.game.saver.flush();
    if (this.game.saver.unsaved.length === 0) return true;
    this.notices.pop({ text: 'Updating now would lose a game that is not saved.', problem: true });
    return false;
  }

  /** Says why a move was not made. */
  refuse(text: string): void {
    this.#cue('refuse');
    this.notices.pop({ text, problem: true });
  }

  #cue(cue: Cue): void {
    const { sound, vibration } = this.preferences.values;
    if (sound) this.services.sound(cue);
    if (vibration) this.services.vibrate(cue);
  }
}
