import { t } from 'words:core';
import type { Clock } from '../game/clock';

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
  toast = $state.raw<{ text: string; problem: boolean; upsideDown: boolean } | null>(null);
  /** One to a topic. Whoever posts one dismisses it when it stops being true. */
  readonly banners = $state<Partial<Record<Topic, Notice>>>({});

  readonly #clock: Clock;
  #cancel = () => {};

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  pop(text: string, { problem = false, upsideDown = false } = {}): void {
    this.#cancel();
    this.toast = { text, problem, upsideDown };
    const readingMs = 1800 + 45 * text.length;
    this.#cancel = this.#clock.after(readingMs, () => (this.toast = null));
  }

  post(topic: Topic, notice: Notice): void {
    this.banners[topic] = notice;
  }

  /** Offers to take a change back. Doing so leads to the offer that this one replaced. */
  offerUndo(topic: Topic, text: string, undo: () => void): void {
    const earlier = this.banners[topic];
    const run = () => {
      undo();
      if (earlier) this.post(topic, earlier);
      else this.dismiss(topic);
    };
    this.post(topic, { text, action: { label: t('undo.change'), run } });
  }

  dismiss(topic: Topic): void {
    delete this.banners[topic];
  }
}
