import { describe, expect, test } from 'vitest';
import { describeReason } from '../../../src/words/coach';
import { at, under } from '../../support/games';

const pits = (line) => [...line].map((pit) => pit - 1);
const reason = (cells, played, better) =>
  describeReason(under('capture-opposite', at(cells)), pits(played), pits(better));

describe.each([
  {
    says: 'This leaves pit 2 open: they capture 9 stones.',
    holds: ['1,7,1,1,0,2,1,0,1,0', '12', '21'],
    // The better line loses the same pit.
    fails: ['1,7,1,1,0,2,1,0,1,0', '12', '32'],
  },
  {
    says: 'This misses a capture: pit 1 takes 6 stones.',
    holds: ['1,0,1,2,0,2,2,5,2,0', '3', '1'],
    fails: ['1,0,1,2,0,2,2,0,2,0', '3', '1'],
  },
  {
    says: 'This misses a capture: pit 4 goes again and leads to taking 6 stones.',
    holds: ['1,1,1,1,0,5,2,2,2,0', '1', '43'],
    fails: ['1,1,1,1,0,0,2,2,2,0', '1', '43'],
  },
  {
    says: 'This lets the game end: they sweep up 10 stones.',
    holds: ['0,0,2,1,0,0,2,3,4,0', '34', '43'],
    fails: ['0,0,2,1,0,0,2,3,4,0', '34', '434'],
  },
  {
    says: 'This misses a free move: pit 3 lands in your Kalah.',
    holds: ['1,1,2,3,0,2,2,2,2,0', '1', '31'],
    // The move played stores a stone too.
    fails: ['1,1,2,3,0,2,2,2,2,0', '4', '31'],
  },
  {
    says: 'This misses a chain: starting with pit 4, you go again 3 times.',
    holds: ['1,1,2,1,0,2,2,2,2,0', '1', '4341'],
    fails: ['1,1,2,1,0,2,2,2,2,0', '4342', '4341'],
  },
  {
    says: 'This hands them a chain: they go again 3 times.',
    holds: ['0,1,1,5,0,1,1,1,0,0', '44342', '22'],
    fails: ['1,1,1,5,0,1,1,1,0,0', '41', '11'],
  },
])('“$says”', ({ says, holds, fails }) => {
  test('is said where it is true', () => expect(reason(...holds)).toBe(says));
  test('is not said where it is not', () =>
    expect(reason(...fails) ?? '').not.toContain(says.slice(0, 21)));
});

test('two quiet lines get no reason', () => {
  expect(reason('1,1,1,3,0,2,2,1,3,0', '11', '21')).toBeNull();
});
