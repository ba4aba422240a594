import type { Face } from '../game/people';

type Shape = readonly [fill: string, d: string];

const INK = '#33241f';
const MILK = '#fffaf0';
const ROSE = '#f59c9c';

const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

/** Two ovals, each `dx` from the middle. */
const pair = (dx: number, y: number, rx: number, ry = rx): string =>
  oval(24 - dx, y, rx, ry) + oval(24 + dx, y, rx, ry);

/** A path and its reflection. Absolute "x y" points only; where the two overlap they cancel. */
const mirrored = (d: string): string =>
  d + d.replace(/([\d.]+) ([\d.]+)/g, (_, x: string, y: string) => `${48 - Number(x)} ${y}`);

/** Sharing eyes and a smile is what makes the twelve one family. */
const eyes = (dx: number, y: number, r = 2.2, x = 24): Shape[] => [
  [INK, oval(x - dx, y, r, r + 0.3) + oval(x + dx, y, r, r + 0.3)],
  [MILK, oval(x - dx + 0.6, y - 0.9, 0.75) + oval(x + dx + 0.6, y - 0.9, 0.75)],
];

const smile = (x: number, y: number, w: number, sag = w / 2): string =>
  `M${x - w} ${y}q${w} ${2 * sag} ${2 * w} 0q.5-1-.6-.8q${0.6 - w} ${2 * sag - 1.2} ${1.2 - 2 * w} 0q-1.1-.2-.6 .8Z`;

const muzzle = (y: number, w = 2.4): Shape[] => [
  [INK, oval(24, y, w, w * 0.7) + `M23.4 ${y}v3.5h1.2v-3.5Z`],
  [INK, smile(22.2, y + 3.6, 2) + smile(25.8, y + 3.6, 2)],
];

/** Drawn on a 48 × 48 box. Shape and markings differ, so colour is never the only clue. */
export const FACE_ART: Record<Face, { disc: string; shapes: readonly Shape[] }> = {
  fox: {
    disc: '#c5e6dc',
    shapes: [
      ['#e06a24', mirrored('M24 15L21 15Q17 8 11 6Q8 13 10 22Q8 27 4 30Q13 35 20 41Q22 43 24 43Z')],
      ['#66301c', mirrored('M12 9.5Q16 12 18 16L12.5 19.5Q11 14 12 9.5Z')],
      [MILK, mirrored('M4 30Q19 25 22 35L24 35L24 43Q22 43 20 41Q10 38 4 30Z')],
      [INK, oval(24, 35.5, 2.8, 2.1) + smile(24, 39, 2.8, 1.3)],
      ...eyes(6.5, 26),
    ],
  },
  cat: {
    disc: '#ffe08f',
    shapes: [
      ['#9297ad', mirrored('M24 15L20 15Q12 7 10.5 9Q9 14 10 21C4 33 13 40 24 40Z')],
      ['#fbc4bd', mirrored('M12 12L17 16.5L12.5 20Z')],
      ['#565a6e', oval(24, 18.5, 1, 3.5) + pair(3.3, 18, 0.8, 2.6)],
      [MILK, pair(3, 33, 4.6, 4)],
      [INK, mirrored('M14 30L3 27L3 28.3L14 31ZM14 33L4.5 35L5 36.3L14 34Z')],
      ...muzzle(30.3, 1.8),
      ...eyes(6.5, 25.5),
    ],
  },
  bear: {
    disc: '#cfe8b5',
    shapes: [
      ['#a86c3e', pair(11, 14, 5.5) + oval(24, 27, 16, 15)],
      ['#e6b887', pair(11.5, 13.5, 2.7)],
      ['#f5d8ae', oval(24, 32.5, 7.5, 6.5)],
      ...muzzle(30.3, 3),
      ['#d9866a', pair(11, 30, 2.4, 1.7)],
      ...eyes(7, 24),
    ],
  },
  frog: {
    disc: '#fbd5dc',
    shapes: [
      ['#58a843', pair(9.5, 16, 7) + oval(24, 28, 19, 12)],
      [MILK, pair(9.5, 16, 4.6)],
      [INK, 'M12 27Q24 30 36 27C32 38 16 38 12 27Z'],
      [ROSE, 'M19 34Q24 30 29 34Q24 36.5 19 34Z'],
      ...eyes(9, 16, 2.4),
    ],
  },
  rabbit: {
    disc: '#b9a8e3',
    shapes: [
      [MILK, mirrored('M17 25C9 13 13 3 17 3.5C22 4 23.5 14 22.5 25Z')],
      [MILK, oval(24, 32.5, 13.5, 11.5)],
      [ROSE, mirrored('M19 21C14 13 15.5 7 17.3 7C20 8 21 15 19 21Z') + pair(9, 35, 2.2, 1.6)],
      ...muzzle(34, 1.7),
      ...eyes(6, 30),
    ],
  },
  panda: {
    disc: '#8fcfa8',
    shapes: [
      [INK, pair(12, 14, 5.8)],
      [MILK, oval(24, 27, 17, 14.5)],
      [INK, mirrored('M19 20C24 22 21 31 15 31.5C8 30 13 19 19 20Z')],
      [ROSE, pair(11, 33.5, 2.3, 1.5)],
      ...muzzle(32.3),
      [MILK, pair(6.5, 25, 1.9, 2.1)],
      [INK, pair(6.2, 25.1, 1.2, 1.4)],
    ],
  },
  penguin: {
    disc: '#bde3f5',
    shapes: [
      ['#2f3b57', mirrored('M24 5C14 5 10 14 10.5 24Q5 28 5 34Q9 34 11 32Q11 44 24 44Z')],
      [MILK, mirrored('M24 19C20 10 12 15 13 24Q13.5 29 17 31C13 36 17 42 24 42Z')],
      ['#f08c1e', pair(5.5, 43, 4, 1.9)],
      ['#f08c1e', mirrored('M24 24Q21 24 19.5 26.5L24 31.5Z')],
      [ROSE, pair(7.8, 26, 1.9, 1.4)],
      ...eyes(5.8, 21.5),
    ],
  },
  lion: {
    disc: '#d3e0fa',
    shapes: [
      ['#b04f21', oval(24, 24, 17) + oval(24, 8.5, 5.5) + oval(24, 39.5, 5.5)],
      ['#b04f21', pair(9, 11.5, 5.5) + pair(15, 19, 5.5) + pair(15, 29, 5.5) + pair(9, 36.5, 5.5)],
      ['#f9c254', pair(9, 15, 3.6) + oval(24, 25, 12.5, 12)],
      [MILK, pair(2.5, 30.5, 4, 3.6)],
      ...muzzle(27.7),
      ...eyes(5.5, 22.5),
    ],
  },
  pig: {
    disc: '#c9f0e6',
    shapes: [
      ['#ef8f9f', oval(24, 27, 16.5, 14.5)],
      ['#cf5f7a', mirrored('M19 13C14 7 6 10 3.5 20Q14 23 19 13Z')],
      ['#cf5f7a', oval(24, 30.2, 8.2, 6)],
      ['#ffd3d3', oval(24, 30, 7, 4.8)],
      [INK, pair(2.8, 30, 1.4, 2.1) + smile(24, 38, 3, 1.2)],
      ...eyes(7.5, 23.5),
    ],
  },
  mouse: {
    disc: '#ffd2b0',
    shapes: [
      ['#7d706f', pair(11.2, 17.5, 9)],
      ['#f7b0ad', pair(11.5, 17.5, 6)],
      [INK, mirrored('M17 33L7 32L7 33L17 34ZM18 35L9 37.5L9.3 38.5L18 36Z')],
      ['#968987', mirrored('M24 19C15 19 11 26 12.5 32C14 38 20 42.5 24 42.5Z')],
      ['#f3e6dc', oval(24, 36.2, 5.2, 4.6)],
      [INK, oval(24, 34.3, 2.2, 1.7) + smile(24, 37.6, 2.6, 1.2)],
      ...eyes(5.3, 28.5),
    ],
  },
  turtle: {
    disc: '#fdeb9f',
    shapes: [
      ['#6cab43', oval(12, 34, 3.8, 5.5) + oval(26, 34, 3.8, 5.5) + 'M8 27L2 31L9 33Z'],
      ['#2c6b47', 'M5 30C4 5 33 5 33 30Z'],
      [
        '#a5d47c',
        'M16 15H22L24 20L19 24L14 20ZM11.5 21L17 26V28H8Q8 24 11.5 21ZM26.5 21L30 28H21V26Z',
      ],
      ['#1f5236', 'M6 29H32V34H6C3 34 3 29 6 29Z'],
      ['#7fbd50', oval(36, 25, 9, 8.5)],
      ...eyes(3.8, 23.5, 1.9, 36.5),
      [INK, smile(36.5, 28, 2.6)],
    ],
  },
  whale: {
    disc: '#c4ecf2',
    shapes: [
      [
        '#4a90d6',
        'M4 28C4 14 23 14 29 24Q36 31 36 23Q30 21 31 14Q36 14 38 18Q41 15 45 17Q45 22 41 24C41 36 31 41 20 41Q4 41 4 28Z',
      ],
      [MILK, 'M6 32.5Q15 36 25 33L28 38.6C19 41 9 40 6 32.5Z'],
      ['#2b5f9e', 'M25 33Q33 31 34 40Q26 41 25 33Z'],
      ['#3a9bd4', 'M17 16Q16 12 11 12C10 6 17 6 18 11C19 3 27 5 25 10Q20 10 19 16Z'],
      ...eyes(5.5, 26, 2.2, 16),
      [INK, smile(16, 30, 2.6)],
    ],
  },
};
