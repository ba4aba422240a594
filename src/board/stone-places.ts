import { seededRandom } from '../game/random';
import type { Box, Point } from './layout';

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const CANDIDATES = 300;
/** Starting off-centre packs a round floor better than one stone in the very middle does. */
const FIRST_CANDIDATE = 18;
/** The stones that should fit on the floor, to be counted by eye. */
const COUNTABLE = 10;

/**
 * Gives the place of the nth stone in a bowl. Each takes the free spot nearest the middle, so no
 * stone moves when another arrives; when the floor is full, a narrower layer starts on top.
 */
export function stonePlaces(bowl: Box, radius: number, seed: number): (nth: number) => Point {
  const random = seededRandom(seed);
  const places: Point[] = [];
  const rim = Math.min(bowl.width, bowl.height) / 2;
  const straight = { x: bowl.width / 2 - rim, y: bowl.height / 2 - rim };
  let layers = 0;

  function scatter(reach: number): Point[] {
    const layer: Point[] = [];
    const turn = random() * 2 * Math.PI;
    const stretch = (wave: number, by: number) => wave * reach + Math.tanh(2 * wave) * by;
    for (let i = FIRST_CANDIDATE; i <= CANDIDATES; i++) {
      const out = Math.sqrt(Math.min(1, (i / CANDIDATES) * 1.2));
      const angle = turn + i * GOLDEN_ANGLE;
      const x = bowl.x + out * stretch(Math.cos(angle), straight.x);
      const y = bowl.y + out * stretch(Math.sin(angle), straight.y);
      if (layer.every((stone) => (x - stone.x) ** 2 + (y - stone.y) ** 2 > 3.8 * radius ** 2)) {
        layer.push({ x, y });
      }
    }
    return layer;
  }

  function addLayer(): void {
    const reach = Math.max(0, rim * 0.96 - radius) * Math.max(0.7, 1 - 0.14 * layers);
    let layer = scatter(reach);
    for (let tries = 0; layers === 0 && layer.length < COUNTABLE && tries < 12; tries++) {
      layer = scatter(reach);
    }
    layers++;
    places.push(...layer);
  }

  return (nth) => {
    while (places.length <= nth) addLayer();
    return places[nth]!;
  };
}

/** The place of the nth stone in a hand, from its middle. */
export function handPlace(radius: number, nth: number): Point {
  const out = radius * Math.min(1.1 * Math.sqrt(nth + 0.3), 2.5);
  return { x: out * Math.cos(nth * GOLDEN_ANGLE), y: out * Math.sin(nth * GOLDEN_ANGLE) };
}

/** Steps through a set's six colours unevenly, so that pits do not all look alike. */
export const stoneColour = (stone: number): string =>
  `var(--stone-${(stone * 5 + Math.floor(stone / 5) * 2) % 6})`;
