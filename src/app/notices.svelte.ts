import type { Clock } from '../game/clock';
import type { Message } from '../game/result';

export interface Notice {
  /** The first load lacks a banner's words, and gives their key instead. */
  readonly text: string | Message<'set-aside' | 'update-ready'>;
  /** A problem is announced at once; anything else waits its turn. */
  readonly problem?: boolean;
  readonly action?: { readonly label: string; run(): void };
}

export type Topic =
  'link' | 'engine' | 'unreadable' | 'deleted' | 'backup' | 'study' | 'update' | 'expiry';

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

  dismiss(topic: Topic): void {
    delete this.banners[topic];
  }
}
