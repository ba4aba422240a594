import type { Layout, Point } from './layout';
import type { Scene } from './scene';
import { handPlace, stoneColour, stonePlaces } from './stone-places';

/** How much larger a stone looks in the air. */
const RAISED = 1.25;
/** Any more would be hidden under these. */
const MOST_HELD = 8;
/** Any more in one beat simply appear, since each flight costs the browser a layer. */
const MOST_FLIGHTS = { sowing: MOST_HELD, hurrying: 1, gathering: 12 };

/** A stone that has just been put in its place, or in the hand. */
interface Arrival {
  stone: number;
  element: HTMLElement;
  to: Point;
  held: boolean;
}

function addPart(parent: HTMLElement, name: string): HTMLElement {
  const part = document.createElement('div');
  part.className = name;
  return parent.appendChild(part);
}

/** Keeps the stones that `holder` already has in the right places, and adds the rest. */
function restock(
  holder: HTMLElement,
  had: readonly number[],
  stones: readonly number[],
  placeOf: (nth: number) => Point,
) {
  let kept = 0;
  while (kept < had.length && had[kept] === stones[kept]) kept++;
  for (let left = had.length; left > kept; left--) holder.lastChild!.remove();
  return stones.slice(kept).map((stone, i) => {
    const [element, to] = [addPart(holder, 'stone'), placeOf(kept + i)];
    element.style.cssText = `left:${to.x}px;top:${to.y}px;background-color:${stoneColour(stone)}`;
    return { stone, element, to };
  });
}

/** A stone is drawn where it comes to rest, and flies there from where it was. */
function flight({ to, held }: Arrival, from: Point, gathered: boolean): Keyframe[] {
  const at = (share: number, scale: number) =>
    `translate(${(from.x - to.x) * share}px, ${(from.y - to.y) * share}px) scale(${scale})`;
  const rest = { transform: 'none' };
  if (held) return [{ transform: at(1, 1 / RAISED), easing: 'ease-out' }, rest];
  return [
    { transform: at(1, gathered ? 1 : RAISED), easing: 'ease-in' },
    ...(gathered ? [{ transform: at(0.55, 1.7), offset: 0.3 }] : []),
    { transform: at(-0.05, 0.94), offset: 0.6 },
    { transform: at(0.02, 1.05), offset: 0.8 },
    rest,
  ];
}

/**
 * Draws a board's stones, and touches only those that have moved. A template would recheck them
 * all at every beat, which costs a slow phone its frames.
 */
export class StonePainter {
  readonly #root: HTMLElement;
  readonly #layout: Layout;
  readonly #piles: { element: HTMLElement; placeOf: (nth: number) => Point }[];
  #hand: HTMLElement | undefined;
  #shown: Scene = { piles: [] };

  constructor(root: HTMLElement, layout: Layout) {
    this.#root = root;
    this.#layout = layout;
    root.replaceChildren();
    this.#piles = layout.cells.map(({ floor }, cell) => ({
      element: addPart(root, 'pile'),
      placeOf: stonePlaces(floor, layout.stoneRadius, cell),
    }));
  }

  /** Stones take `ms` to reach their places in `scene`. */
  show(scene: Scene, ms: number): void {
    const arrivals = [...this.#fillPiles(scene), ...this.#fillHand(scene, ms)];
    if (ms > 0) this.#fly(arrivals, scene, ms);
    this.#shown = scene;
  }

  #fillPiles({ piles }: Scene): Arrival[] {
    return this.#piles.flatMap(({ element, placeOf }, cell) => {
      const [had = [], stones = []] = [this.#shown.piles[cell], piles[cell]];
      if (had === stones) return [];
      return restock(element, had, stones, placeOf).map((put) => ({ ...put, held: false }));
    });
  }

  #fillHand({ hand }: Scene, ms: number): Arrival[] {
    if (!hand) {
      this.#hand?.remove();
      this.#hand = undefined;
      return [];
    }
    const { x, y } = this.#layout.cells[hand.cell]!.hover;
    const element = (this.#hand ??= addPart(this.#root, 'hand'));
    element.style.cssText = `transform:translate(${x}px,${y}px);transition-duration:${ms}ms`;
    const had = this.#shown.hand?.stones.slice(0, MOST_HELD) ?? [];
    const placeOf = (nth: number) => handPlace(this.#layout.stoneRadius * RAISED, nth);
    return restock(element, had, hand.stones.slice(0, MOST_HELD), placeOf).map((put) => ({
      ...put,
      to: { x: x + put.to.x, y: y + put.to.y },
      held: true,
    }));
  }

  #fly(arrivals: Arrival[], { hand, spotlight }: Scene, ms: number): void {
    const before = this.#shown.hand;
    const hurried = before && hand && before.stones.length !== hand.stones.length + 1;
    const most = MOST_FLIGHTS[spotlight ? 'gathering' : hurried ? 'hurrying' : 'sowing'];
    arrivals.slice(0, most).forEach((arrival, nth) => {
      const from = this.#shownAt(arrival.stone);
      if (!from) return;
      arrival.element.animate(flight(arrival, from, !!spotlight), {
        duration: ms * (spotlight ? 0.8 : arrival.held ? 1 : 1.4),
        delay: spotlight ? (ms * (nth + 1)) / 40 : 0,
        fill: 'backwards',
      });
    });
  }

  #shownAt(stone: number): Point | undefined {
    const { hand, piles } = this.#shown;
    if (hand?.stones.includes(stone)) return this.#layout.cells[hand.cell]!.hover;
    const cell = piles.findIndex((pile) => pile.includes(stone));
    return this.#piles[cell]?.placeOf(piles[cell]!.indexOf(stone));
  }
}
