import type { LiveMessage } from '../../game/live-message';
import { cipherOf, type Cipher } from '../../platform/cipher';
import type { RelayTrouble } from '../../platform/relay';

/* eslint-disable svelte/prefer-svelte-reactivity -- bookkeeping that nothing displays */

/** What the relay has shown of one secret's games: a game with a friend, and its rematches. */
export class Room {
  readonly secret: string;
  readonly cipher: Promise<Cipher>;
  /** Why the relay did not take my last message. */
  trouble = $state<RelayTrouble | null>(null);
  /** A game as it has gone on at another device of mine. */
  elsewhere = $state.raw<LiveMessage['link']>();
  /** The mark of a turn of mine that the relay had lost before the friend answered it. */
  forgotten = $state<string>();
  /** The marks of my messages that the relay holds. */
  readonly held = new Set<string>();
  /** The mark of the last one that it took, whether or not it holds that still. */
  taken?: string;
  /** The tags of those who came too late, and have been answered. */
  readonly strangers = new Set<string | null>();
  /** Whether the relay held nothing at all, when it was last reached. */
  isEmpty = true;
  /** Whether the player has just agreed, and the friend is yet to be told. */
  isArriving = false;
  /** A rematch that came before the end of its game did. */
  early?: LiveMessage;

  constructor(secret: string) {
    this.secret = secret;
    this.cipher = cipherOf(secret);
  }
}
