import type { LiveMessage } from '../../game/live-message';
import { cipherOf, type Cipher } from '../../platform/cipher';

/* eslint-disable svelte/prefer-svelte-reactivity -- bookkeeping that nothing displays */

/** What the relay has shown of one secret's games: a game with a friend, and its rematches. */
export class Room {
  readonly secret: string;
  readonly cipher: Promise<Cipher>;
  /** Whether the friend has gone back to links. */
  hasLeft = $state(false);
  /** The id of a game that has gone on at another device of mine. */
  elsewhere = $state<string>();
  /** The mark of a turn of mine that the relay had lost before the friend answered it. */
  forgotten = $state<string>();
  /** The marks of my messages that the relay holds. */
  readonly held = new Set<string>();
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
