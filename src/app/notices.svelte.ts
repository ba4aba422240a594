import { t } from 'words:core';
import type { Clock } from '../game/clock';
import type { Caption } from '../words/game';

export interface Notice {
  readonly text: string;
  /** A problem is announced at once; anything else waits its turn. */
  readonly problem?: boolean;
  readonly action?: { readonly label: string; run(): void };
}

export type Topic =
  | 'link'
  | 'engine'
  | 'unreadable'
  | 'deleted'
  | 'backup'
  | 'study'
  | 'people'
  | 'update'
  | 'expiry';

/** Messages to the player: one short pop-up at a time, and banners. */
export class Notices {
  toast = $state.raw<{ text: string; problem: boolean } | null>(null);
  /** Why a move was not made. The table shows it, by the player whom it is for. */
  refusal = $state.raw<Caption | null>(null);
  /** One to a topic. Whoever posts one dismisses it when it stops being true. */
  readonly banners = $state<Partial<Record<Topic, Notice>>>({});

  readonly #clock: Clock;
  #cancel = () => {};

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  pop(text: string, { problem = false } = {}): void {
    this.#makeRoomFor(text);
    this.toast = { text, problem };
  }

  refuse(refusal: Caption): void {
    this.#makeRoomFor(refusal.shown);
    this.refusal = refusal;
  }

  post(topic: Topic, notice: Notice): void {
    this.banners[topic] = notice;
  }

  /** Offers to take a change back. Doing so leads to the offer that this one replaced, unless `undo` gives false. */
  offerUndo(topic: Topic, text: string, undo: () => boolean | void): void {
    const earlier = this.banners[topic];
    const run = () => {
      if (undo() === false) return;
      if (earlier) this.post(topic, earlier);
      else this.dismiss(topic);
    };
    this.post(topic, { text, action: { label: t('undo.change'), run } });
  }

  dismiss(topic: Topic): void {
    delete this.banners[topic];
  }

  /** Takes the last short message away now, and the next one once it has been read. */
  #makeRoomFor(text: string): void {
    const clear = () => (this.toast = this.refusal = null);
    this.#cancel();
    clear();
    this.#cancel = this.#clock.after(1800 + 45 * text.length, clear);
  }
}
