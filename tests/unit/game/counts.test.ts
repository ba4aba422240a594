import { expect, test } from 'vitest';
import { readCounts } from '../../../src/game/counts';

const ROW = '4,4,5,4,3,4,0,4,4,4,4,4,14,0';

test.each([
  ROW,
  `\ufeff ${ROW}.\r\n`,
  `[${ROW.replaceAll(',', ', ')}]`,
  '[[4,4,5,4,3,4,0],[4,4,4,4,4,14,0]]',
  ROW.replaceAll(',', '\t'),
  ROW.replaceAll(',', '\u00a0'),
  ROW.replaceAll(',', ';'),
  '4 4 5 4 3 4 (0) | 4 4 4 4 4 14 (0)',
  '٤،٤،٥،٤،٣،٤،٠،٤،٤،٤،٤،٤،١٤،٠',
])('%j is that board', (text) => {
  expect(readCounts(text, 6).value).toEqual({ cells: ROW.split(',').map(Number), hasStores: true });
});

test('two rows of the board on screen have no stores, and other sizes do', () => {
  expect(readCounts('1 2 3 / 4 5 6', 3).value).toEqual({
    cells: [1, 2, 3, 0, 4, 5, 6, 0],
    hasStores: false,
  });
  expect(readCounts('1 2 3 / 4 5 6', 6).value).toEqual({
    cells: [1, 2, 3, 4, 5, 6],
    hasStores: true,
  });
});

test('twelve and fourteen counts are the usual board, unless twelve fit the one on screen', () => {
  const read = (length, pits) => readCounts('4 '.repeat(length), pits).value;
  for (const pits of [4, 6, 7, 8]) {
    expect(read(14, pits)).toEqual({ cells: Array(14).fill(4), hasStores: true });
    expect(read(12, pits)).toMatchObject({ cells: { length: 14 }, hasStores: false });
  }
  expect(read(12, 5)).toEqual({ cells: Array(12).fill(4), hasStores: true });
});

test.each([
  ['', 'board-size'],
  ['4,4,4,4,4,4,0,4,4,4,4,4,4', 'board-size'],
  ['4,'.repeat(1e6), 'board-size'],
  ['4,4,0,4,-4,0', 'board-count'],
  ['4,4,0,4,4.5,0', 'board-count'],
  ['4,4,0,4,x,0', 'board-count'],
  ['4,4,0,,4,4,0', 'board-count'],
  ['4,4,0,4,400,0', 'board-total'],
])('case %# is refused as %s', (text, code) => expect(readCounts(text, 6).code).toBe(code));
