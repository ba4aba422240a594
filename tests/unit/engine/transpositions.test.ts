import { expect, test } from 'vitest';
import { words } from '../../../src/engine/slots';
import { MISSING, Transpositions } from '../../../src/engine/transpositions';

/** Two buckets, so that nearly every position collides with another. */
const tinyTable = () => new Transpositions(2 ** -13);

test.each([0, 1, 2, 3])('positions that differ only in word %i are never confused', (word) => {
  const table = tinyTable();
  const look = (n) => words.fill(7, 0, 4).fill(n, word, word + 1);
  for (let n = 1; n <= 50; n++) {
    look(n);
    expect(table.get(0)).toBe(MISSING);
    table.set(0, n);
    expect(table.get(0)).toBe(n);
  }
});

test('costly work outlasts cheap work, until it has aged', () => {
  const table = tinyTable();
  const store = (n, work) => (words.fill(n, 0, 4), table.set(0, work << 24));
  const costly = () => (words.fill(1, 0, 4), table.get(0));
  store(1, 8);
  for (let n = 2; n < 50; n++) store(n, 5);
  expect(costly()).toBe(8 << 24);
  table.age();
  for (let n = 2; n < 50; n++) store(n, 5);
  expect(costly()).toBe(MISSING);
});
