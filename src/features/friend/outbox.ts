import type { Services } from '../../app/services';
import { markOf, settled, writeMessage, type Word } from '../../game/live-message';
import { opponentOf } from '../../game/player';
import { friendIn, isUnsent, type GameRecord } from '../../game/record';
import type { RelayTrouble } from '../../platform/relay';
import type { ListedGame } from '../../storage/slots';
import type { GameStore } from '../play';
import { hasTurnToSend } from '../share';
import type { Agreements } from './agreements.svelte';
import { retryAfter, type Connection } from './connection.svelte';
import type { Room } from './room.svelte';

export function myMarkIn(record: GameRecord): string {
  const { player, tag } = friendIn(record)!;
  return markOf(settled(record), opponentOf(player), tag);
}

interface Parts extends Pick<Services, 'games' | 'people' | 'clock'> {
  store: GameStore;
  agreements: Agreements;
  connection: Connection;
  /** The games that are played live now, the oldest first. */
  playing(): readonly (readonly [ListedGame, Room])[];
}

/** Gives the relay whatever it lacks of my side of each live game. */
export class Outbox {
  readonly #parts: Parts;
  #work = Promise.resolve();
  #isQueued = false;
  #failures = 0;
  #cancelRetry: (() => void) | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** After a failure it waits for its next try, unless that is to be `now`. */
  flush({ now = false } = {}): void {
    if (this.#isQueued || (this.#cancelRetry && !now)) return;
    this.#cancelRetry?.();
    this.#cancelRetry = undefined;
    this.#isQueued = true;
    this.#work = this.#work.then(() => {
      this.#isQueued = false;
      return this.#sendAll();
    });
  }

  /** Sends a game once, with a word or without. Gives why the relay did not take it, if it did not. */
  async send(record: GameRecord, room: Room, word?: Word): Promise<RelayTrouble | null> {
    const { connection, people } = this.#parts;
    const { topic, encrypt } = await room.cipher;
    return connection.publish(topic, await encrypt(writeMessage(record, people, word)));
  }

  async #sendAll(): Promise<void> {
    const { games, playing, clock } = this.#parts;
    if (this.#cancelRetry) return;
    const due = playing();
    // A move that the friend has must not be lost here by a reload.
    await games.secure();
    const failed = new Set<Room>();
    for (const [game, room] of due) {
      const mark = myMarkIn(game.record);
      if (failed.has(room)) continue;
      room.trouble = room.held.has(mark) ? null : await this.#offer(game.record, room, mark);
      if (room.trouble) failed.add(room);
      else if (room.held.has(mark)) this.#noteSent(game);
    }
    if (failed.size === 0) this.#failures = 0;
    else
      this.#cancelRetry = clock.after(retryAfter(this.#failures++), () =>
        this.flush({ now: true }),
      );
  }

  /** A new turn goes at once. Whether the relay lacks anything older shows only when all that it holds has come. */
  async #offer(record: GameRecord, room: Room, mark: string): Promise<RelayTrouble | null> {
    const isNew =
      (hasTurnToSend(record) && isUnsent(record) && mark !== room.taken) || room.isArriving;
    if (!isNew && !this.#parts.connection.isCaughtUp) return null;
    const trouble = await this.send(record, room);
    if (trouble) return trouble;
    room.held.add(mark);
    [room.taken, room.isArriving] = [mark, false];
    return null;
  }

  /**
   * A turn counts as sent only if the friend plays live, and so will look for it. The end of a game
   * waits for their answer, since no next turn would show that it was lost.
   */
  #noteSent({ key, record, awaits, outcome }: ListedGame): void {
    const { agreements, store } = this.#parts;
    if (awaits === 'send' && outcome.winner === null && agreements.presenceIn(record) === 'live')
      store.noteSent({ key, record });
  }
}
