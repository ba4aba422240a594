import { on } from 'svelte/events';

const REPEAT_MS = 300;
const LONG_PRESS_MS = 450;

const cellAt = (target: EventTarget | null): number | null => {
  const cell = (target as Element).closest<HTMLElement>('[data-cell]')?.dataset.cell;
  return cell === undefined ? null : Number(cell);
};

export interface GestureTarget {
  /** A tap on a cell, or on the wood between them. */
  tap(cell: number | null): void;
  canPreview(cell: number): boolean;
}

/** Turns pointer and focus events on a board into taps and previews. */
export class Gestures {
  /** The cell under a mouse, under a held finger or in keyboard focus. */
  pointed = $state<number | null>(null);
  /** The cell being pressed. Touch screens apply `:active` too late to feel immediate. */
  pressed = $state<number | null>(null);
  /** Whether the keyboard has its focus on the board. */
  byKeyboard = $state(false);

  readonly #target: GestureTarget;
  #lastTap = { cell: -1, at: -Infinity };
  #pressedAt = 0;
  #wasLongPress = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(target: GestureTarget) {
    this.#target = target;
  }

  /** The second half of a double tap does nothing, not even skip. */
  tap(cell: number | null, at: number): void {
    if (cell === this.#lastTap.cell && at - this.#lastTap.at < REPEAT_MS) return;
    if (cell !== null) this.#lastTap = { cell, at };
    this.#target.tap(cell);
  }

  /** An attachment for the board's element. */
  readonly listen = (board: HTMLElement) => {
    const stops = Object.entries(this.#handlers).map(([type, handler]) =>
      on(board, type, handler as EventListener),
    );
    return () => {
      clearTimeout(this.#timer);
      for (const stop of stops) stop();
    };
  };

  readonly #handlers = {
    click: (event: MouseEvent) => {
      const cell = cellAt(event.target);
      // `detail` is 0 for a click made by a key or a screen reader.
      const previewed = this.#wasLongPress && event.detail > 0 && cell !== null;
      this.#wasLongPress = false;
      if (!(previewed && this.#target.canPreview(cell))) this.tap(cell, event.timeStamp);
    },
    pointerdown: (event: PointerEvent) => {
      const cell = cellAt(event.target);
      this.pressed = cell;
      this.byKeyboard = false;
      this.#pressedAt = event.timeStamp;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => (this.pointed = cell), LONG_PRESS_MS);
    },
    pointerup: (event: PointerEvent) => {
      clearTimeout(this.#timer);
      this.pressed = null;
      this.#wasLongPress = event.timeStamp - this.#pressedAt >= LONG_PRESS_MS;
    },
    pointerover: (event: PointerEvent) => {
      if (event.pointerType === 'mouse') this.pointed = cellAt(event.target);
    },
    // A lifted finger leaves too.
    pointerleave: () => {
      clearTimeout(this.#timer);
      this.pointed = this.pressed = null;
    },
    focusin: ({ target }: FocusEvent) => {
      this.byKeyboard = (target as Element).matches(':focus-visible');
      if (this.byKeyboard) this.pointed = cellAt(target);
    },
    keydown: () => (this.byKeyboard = true),
    focusout: () => {
      this.pointed = null;
      this.byKeyboard = false;
    },
    // A long press on Android would open a menu.
    contextmenu: (event: Event) => event.preventDefault(),
  };
}
