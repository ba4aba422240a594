import type { Clock } from './clock';

export interface Notice {
  readonly text: string;
  /** A problem is announced at once; anything else waits its turn. */
  readonly problem?: boolean;
  readonly action?: { readonly label: string; run(): void };
}

/** Messages to the player: one short pop-up at a time, and banners that stay until dismissed. */
export class Notices {
  toast = $state.raw<Notice | null>(null);
  banners = $state.raw<Readonly<Record<string, Notice>>>({});

  readonly #clock: Clock;
  #cancel = () => {};

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  pop(notice: Notice): void {
    this.#cancel();
    this.toast = notice;
    const readingMs = 1800 + 45 * notice.text.length;
    this.#cancel = this.#clock.after(readingMs, () => (this.toast = null));
  }

  /** Shows a banner, in place of any earlier one on the same `topic`. */
  post(topic: string, notice: Notice): void {
    this.banners = { ...this.banners, [topic]: notice };
  }

  dismiss(topic: string): void {
    this.banners = Object.fromEntries(
      Object.entries(this.banners).filter(([key]) => key !== topic),
    );
  }
}
