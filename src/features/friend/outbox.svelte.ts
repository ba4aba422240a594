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
  /** Why the last message was not taken. */
  trouble = $state<RelayTrouble | null>(null);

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
    for (const [game, room] of due) {
      const mark = myMarkIn(game.record);
      if (!room.held.has(mark) && this.#isDue(game, room)) {
        this.trouble = await this.send(game.record, room);
        if (this.trouble) {
          this.#cancelRetry = clock.after(retryAfter(this.#failures++), () =>
            this.flush({ now: true }),
          );
          return;
        }
        room.held.add(mark);
        room.isArriving = false;
      }
      if (room.held.has(mark)) this.#noteSent(game, room);
    }
    [this.trouble, this.#failures] = [null, 0];
  }

  /** A new turn goes at once. Whether the relay lacks anything older shows only when all that it holds has come. */
  #isDue({ record, outcome }: ListedGame, room: Room): boolean {
    const isMine = hasTurnToSend(record);
    if (outcome.winner !== null && !isMine) return false;
    const isNew = (isMine && isUnsent(record)) || room.isArriving;
    return isNew || this.#parts.connection.isCaughtUp;
  }

  /** A turn counts as sent only if the friend will look for it there: they play live, or are yet to open my invitation. */
  #noteSent({ key, record }: ListedGame, room: Room): void {
    const { agreements, store } = this.#parts;
    const { tag, knows } = friendIn(record)!;
    const isHere = agreements.of(room.secret)!.heard.includes(record.id) && !room.hasLeft;
    if (record === settled(record) && isUnsent(record) && (isHere || (tag === null && knows > 0)))
      store.noteSent({ key, record });
  }
}
