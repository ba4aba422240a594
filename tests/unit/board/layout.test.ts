import { describe, expect, test } from 'vitest';
import { layBoard } from '../../../src/board/layout';
import { stonePlaces } from '../../../src/board/stone-places';

const SPACES = [
  [300, 370],
  [366, 600],
  [794, 264],
  [1216, 500],
];

describe.each(SPACES.flatMap((space) => [2, 6, 8].map((pits) => [...space, pits])))(
  'in %i×%i with %i pits',
  (width, height, pits) => {
    const layout = layBoard(width, height, pits, 0);
    const radius = layout.stoneRadius;

    test('the board fits', () => {
      expect(layout.width).toBeLessThan(width + 0.01);
      expect(layout.height).toBeLessThan(height + 0.01);
    });

    test('sowing runs counter-clockwise, whoever is near', () => {
      for (const near of [0, 1]) {
        const bowls = layBoard(width, height, pits, near).cells.map(({ bowl }) => bowl);
        // The shoelace sum is negative for a counter-clockwise path when y points down.
        const area = bowls.reduce((total, a, i) => {
          const b = bowls[(i + 1) % bowls.length];
          return total + a.x * b.y - b.x * a.y;
        }, 0);
        expect(area).toBeLessThan(0);
      }
    });

    test('no count, number or emblem lies where stones may', () => {
      const apart = (a, b) =>
        Math.abs(a.x - b.x) > (a.width + b.width) / 2 - 0.01 ||
        Math.abs(a.y - b.y) > (a.height + b.height) / 2 - 0.01;
      const labels = layout.cells.flatMap(({ lane, sign, spareLane = lane }) => [
        lane,
        sign,
        spareLane,
      ]);
      const covering = labels.filter(
        (label) => !layout.cells.every(({ floor }) => apart(label, floor)),
      );
      expect(covering).toEqual([]);
    });

    test.each([false, true])(
      'each arrow passes its own pits into its own store (clockwise: %s)',
      (clockwise) => {
        const { arrows, cells, pitch } = layBoard(width, height, pits, 1, { clockwise });
        const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
        arrows.forEach(({ tail, tip }, seat) => {
          const [first, store] = [cells[seat * (pits + 1)], cells[seat * (pits + 1) + pits]];
          expect(distance(tail, first.sign)).toBeLessThan(pitch / 2);
          expect(distance(tip, store.sign)).toBeLessThan(store.sign.width);
        });
      },
    );

    test('ten stones lie apart, and no stone leaves the rim', () => {
      layout.cells.forEach(({ bowl, floor }, cell) => {
        const place = stonePlaces(floor, radius, cell);
        const stones = Array.from({ length: 250 }, (_, nth) => place(nth));
        const rim = Math.min(bowl.width, bowl.height) / 2;
        const outwards = stones.map(({ x, y }) =>
          Math.hypot(
            Math.max(0, Math.abs(x - bowl.x) - (bowl.width / 2 - rim)),
            Math.max(0, Math.abs(y - bowl.y) - (bowl.height / 2 - rim)),
          ),
        );
        expect(Math.max(...outwards) + radius).toBeLessThanOrEqual(rim);
        const ten = stones.slice(0, 10);
        const gaps = ten.flatMap((a, i) =>
          ten.slice(0, i).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
        );
        expect(Math.min(...gaps)).toBeGreaterThan(1.9 * radius);
      });
    });
  },
);

test('an upright board has the near pits down the left and their store at the bottom', () => {
  const { cells, width, height } = layBoard(366, 600, 6, 0);
  expect(cells[0].bowl.x).toBeLessThan(width / 2);
  expect(cells[6].bowl.y).toBeGreaterThan(height * 0.9);
});

test.each([
  [800, 400],
  [400, 800],
])('at %i×%i a clockwise board is the mirror image', (width, height) => {
  const [usual, mirrored] = [false, true].map((clockwise) =>
    layBoard(width, height, 6, 0, { clockwise }),
  );
  usual.cells.forEach(({ bowl }, cell) => {
    expect(mirrored.cells[cell].bowl).toEqual({ ...bowl, x: expect.closeTo(usual.width - bowl.x) });
  });
});
