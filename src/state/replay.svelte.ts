import { isComputer } from '../game/player';
import { timelineOf, withHelp, type GameRecord } from '../game/record';
import { rewind, type Timeline } from '../game/timeline';
import { loadGame } from '../storage/games';
import type { App } from './app.svelte';
import { Playback } from './playback.svelte';

/** A saved game, to step through. Nothing here changes it. */
export class Replay {
  readonly record: GameRecord;
  readonly timeline: Timeline;
  readonly playback: Playback;
  /** How many steps have been played. */
  at = $state(0);

  readonly #app: App;

  /** Gives the replay, or why there is none. */
  static async open(app: App, key: string): Promise<Replay | string> {
    const { game, services } = app;
    const inMemory =
      key === game.key ? game : game.saver.unsaved.find((unsaved) => unsaved.key === key);
    if (inMemory) return new Replay(app, inMemory.record);
    const slot = await loadGame(services.storage, key).catch(() => null);
    if (slot?.status === 'saved') return new Replay(app, slot.record);
    if (slot?.status === 'unreadable') return `This game cannot be read. ${slot.reason}`;
    return slot
      ? 'This game is not on this device.'
      : 'This game cannot be read: storage is unavailable.';
  }

  constructor(app: App, record: GameRecord) {
    this.#app = app;
    this.record = record;
    this.timeline = timelineOf(record);
    this.playback = new Playback(app.stage);
    this.goTo(0);
  }

  /** One step forward is sown; anything else is a jump. */
  goTo(length: number): void {
    const at = Math.max(0, Math.min(this.timeline.steps.length, length));
    this.playback.show(rewind(this.timeline, at), at === this.at + 1 ? 1 : 0);
    this.at = at;
  }

  /** Starts a new game from here. Against the computer that is a move taken back, so it is helped. */
  playOn(): void {
    const { players, near, moves } = this.record;
    this.#app.game.startGame({
      ...this.record,
      players: players.some(isComputer) && this.at > 0 ? withHelp(players, near) : players,
      moves: moves.slice(0, this.at),
      resigned: null,
    });
  }
}
