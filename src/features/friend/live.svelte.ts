import { on } from 'svelte/events';
import { GameFeed, RECENT_GAMES } from '../../app/game-feed.svelte';
import type { Services } from '../../app/services';
import { readMessage, type LiveMessage, type Reaction } from '../../game/live-message';
import { whoLeads } from '../../game/merge';
import { friendIn, historyOf, isByLink, withFriend, type GameRecord } from '../../game/record';
import { canEncrypt } from '../../platform/cipher';
import type { Heard, RelayTrouble } from '../../platform/relay';
import { MERGING } from '../../platform/tabs';
import { slotOf, withOutcome, type ListedGame, type SavedGame } from '../../storage/slots';
import type { GameStore } from '../play';
import { Agreements } from './agreements.svelte';
import { Connection } from './connection.svelte';
import { Intake } from './intake';
import { myMarkIn, Outbox } from './outbox';
import { Room } from './room.svelte';

/* eslint-disable svelte/prefer-svelte-reactivity -- bookkeeping that nothing displays */

const HOUR_MS = 3_600_000;
/** How long after its last move a game is listened to: for a rematch, and for a turn unless it is on the board. */
const LISTENING_MS = { finished: 12 * HOUR_MS, unfinished: 7 * 24 * HOUR_MS };

/**
 * - `asked`: the player is yet to say whether the relay may be used, and `links` that it may not.
 * - `absent`: the friend has not been heard in this game, and `left` that they play it by link.
 * - `forgotten`: the relay lost my last turn. `elsewhere`: the game went on at another device of mine.
 */
export type LiveStatus =
  'asked' | 'links' | 'live' | 'absent' | 'left' | 'forgotten' | 'elsewhere' | RelayTrouble;

export const canPlayLive = ({ relay }: Pick<Services, 'relay'>): boolean =>
  relay !== '' && canEncrypt();

export const secretOf = (record: GameRecord): string | null =>
  isByLink(record) ? friendIn(record)!.live : null;

/** Keeps every live game in step with the relay, whichever screen is on show. */
export class Live {
  /** The friend's latest, and the game that it is about. */
  reaction = $state.raw<{ key: string; word: Reaction }>();

  readonly #services: Services;
  readonly #store: GameStore;
  readonly #feed: GameFeed;
  readonly #agreements: Agreements;
  readonly #connection: Connection;
  readonly #intake: Intake;
  readonly #outbox: Outbox;
  readonly #rooms = new Map<string, Room>();
  readonly #byTopic = new Map<string, Room>();
  /** A relay may repeat a message, and a reaction is shown once. */
  readonly #shown = new Set<string>();
  #heard = Promise.resolve();
  #synced = '';

  constructor(services: Services, store: GameStore) {
    const { games, relay, clock } = services;
    this.#services = services;
    this.#store = store;
    this.#feed = new GameFeed(games, {
      ...RECENT_GAMES,
      includes: ({ record }) => !!secretOf(record),
    });
    const agreements = (this.#agreements = new Agreements(services));
    const connection = (this.#connection = new Connection(relay, clock, {
      onopen: () => this.#inOrder(() => this.#forgetRelay()),
      onmessage: (heard) => {
        const { isCaughtUp } = connection;
        this.#inOrder(() => this.#hear(heard, isCaughtUp));
      },
      oncaughtup: () => this.#inOrder(() => this.#takeStock()),
    }));
    this.#intake = new Intake(services, store, agreements);
    this.#outbox = new Outbox({
      ...services,
      store,
      agreements,
      connection,
      playing: () => this.#playing(),
    });
    this.#feed.follow();
    games.watch((changes) => (changes === 'all' ? void this.#load() : this.sync()));
    void this.#load();
  }

  isReachedFor(record: GameRecord): boolean {
    return this.#connection.state === 'open' && !this.#roomOf(secretOf(record)!).trouble;
  }

  /** Null while that is not known yet. */
  statusOf(record: GameRecord): LiveStatus | null {
    const secret = secretOf(record);
    if (!secret || !canPlayLive(this.#services)) return 'links';
    if (!this.#agreements.rooms) return null;
    if (this.#agreements.of(secret)?.agreed === false) return 'links';
    if (!this.#agreements.covers(secret, record.id)) return 'asked';
    const [{ trouble, elsewhere, forgotten }, { state }] = [this.#roomOf(secret), this.#connection];
    if (state === 'down' || state === 'busy' || state === 'refused') return state;
    if (trouble) return trouble;
    if (elsewhere?.id === record.id && whoLeads(null, record, elsewhere) === 'theirs')
      return 'elsewhere';
    const presence = this.#agreements.presenceIn(record);
    return presence === 'live' && forgotten === myMarkIn(record) ? 'forgotten' : presence;
  }

  /** Agrees to use the relay for a game and its rematches. */
  join(game: SavedGame): void {
    const secret = secretOf(game.record)!;
    const { mySeat } = friendIn(game.record)!;
    this.#agreements.set(secret, { agreed: true, ...(mySeat === 'host' && { seated: true }) });
    this.#agreements.notePlayed(secret, game.record.id);
    this.#roomOf(secret).isArriving = true;
    if (mySeat === 'assumed')
      this.#store.follow(game, withFriend(game.record, { mySeat: 'taken' }));
    this.#update();
  }

  /** Goes on by link, and says so to a friend who has been playing live. */
  leave({ record }: SavedGame): void {
    const secret = secretOf(record)!;
    const room = this.#roomOf(secret);
    if (this.#agreements.covers(secret, record.id)) void this.#outbox.send(record, room, 'bye');
    this.#agreements.set(secret, { agreed: false });
    room.held.clear();
    this.#update();
  }

  /** Gives whether the relay took it. */
  async react({ record }: SavedGame, word: Reaction): Promise<boolean> {
    return !(await this.#outbox.send(record, this.#roomOf(secretOf(record)!), word));
  }

  /** For when the page is seen again or the network is back. The connection may have died in silence. */
  async wake(): Promise<void> {
    this.#connection.renew();
    await this.#load();
    this.#outbox.flush({ now: true });
  }

  /** Takes up any change to the games that are played live. */
  sync(): void {
    // Reading the game in play tells of it as a change does, and must not set off more reading.
    const state = this.#playing().map(([{ key, record }]) => [
      key,
      historyOf(record),
      friendIn(record),
    ]);
    if (JSON.stringify(state) === this.#synced) return;
    this.#synced = JSON.stringify(state);
    this.#update();
  }

  /** Listens to the games that are played live, and sends what is new in them. */
  #update(): void {
    const playing = this.#playing();
    for (const [{ record }, { secret }] of playing) this.#agreements.notePlayed(secret, record.id);
    this.#inOrder(() => this.#listen());
    // Another tab of this browser may be the one that is played in.
    if (playing.length > 0 && (!document.hidden || this.#store.current?.justChanged))
      this.#outbox.flush();
  }

  async #load(): Promise<void> {
    await Promise.all([this.#agreements.load(), this.#feed.load()]);
    this.#update();
  }

  #roomOf(secret: string): Room {
    if (!this.#rooms.has(secret)) this.#rooms.set(secret, new Room(secret));
    return this.#rooms.get(secret)!;
  }

  /** Of each room, the latest game and the one before, whose end the friend may still lack. */
  #playing(): [ListedGame, Room][] {
    if (!canPlayLive(this.#services)) return [];
    const { current } = this.#store;
    const others = this.#feed.games.filter(({ key }) => key !== current?.key);
    const all = current ? [withOutcome(slotOf(current, current.timeline)), ...others] : others;
    const isRecent = ({ key, record, awaits, outcome: { winner } }: ListedGame) =>
      (winner === null && key === current?.key) ||
      this.#services.clock.now() - record.updatedAt <
        LISTENING_MS[awaits ? 'unfinished' : 'finished'];
    const games = all
      .filter(
        (game) => this.#agreements.covers(secretOf(game.record), game.record.id) && isRecent(game),
      )
      .sort((a, b) => a.record.createdAt - b.record.createdAt)
      .map((game): [ListedGame, Room] => [game, this.#roomOf(secretOf(game.record)!)]);
    return games.filter(
      ([, room], i) => games.slice(i + 1).filter(([, later]) => later === room).length < 2,
    );
  }

  /** Messages are taken in one at a time. One that storage fails comes again with the next connection. */
  #inOrder(work: () => void | Promise<void>): void {
    this.#heard = this.#heard.then(work).catch(() => {});
  }

  async #listen(): Promise<void> {
    const rooms = [...new Set(this.#playing().map(([, room]) => room))];
    const topics = await Promise.all(rooms.map(async ({ cipher }) => (await cipher).topic));
    this.#byTopic.clear();
    topics.forEach((topic, i) => this.#byTopic.set(topic, rooms[i]!));
    this.#connection.follow(topics.sort());
    for (const room of rooms) {
      const { early } = room;
      room.early = undefined;
      if (early) await this.#take(early, room);
    }
  }

  #forgetRelay(): void {
    for (const room of this.#rooms.values()) {
      room.held.clear();
      room.isEmpty = true;
    }
  }

  async #hear({ topic, text, isNew }: Heard, isCaughtUp: boolean): Promise<void> {
    const room = this.#byTopic.get(topic);
    const plain = await (await room?.cipher)?.decrypt(text);
    const message = plain && readMessage(plain);
    if (!room || !message) return;
    room.isEmpty = false;
    const game = await this.#take(message, room);
    const { word } = message;
    if (game && word && word !== 'bye' && isNew && !this.#shown.has(text)) {
      this.#shown.add(text);
      this.reaction = { key: game.key, word };
    }
    if (isCaughtUp) this.#update();
  }

  #take(message: LiveMessage, room: Room): Promise<SavedGame | undefined> {
    return this.#services.tabs.exclusively(MERGING, () => this.#intake.take(message, room));
  }

  #takeStock(): void {
    for (const [{ record, awaits }, room] of this.#playing())
      if (room.isEmpty && awaits === 'friend') room.forgotten = myMarkIn(record);
    this.#update();
  }
}

const lives = new WeakMap<GameStore, Live>();

/** The app's one `Live`, which is made when it is first wanted. */
export function liveOf(services: Services, store: GameStore): Live {
  if (lives.has(store)) return lives.get(store)!;
  const live = new Live(services, store);
  const wake = () => document.hidden || void live.wake();
  on(document, 'visibilitychange', wake);
  for (const type of ['online', 'offline']) on(window, type, wake);
  lives.set(store, live);
  return live;
}
