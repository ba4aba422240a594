import { describe, expect, test } from 'vitest';
import { analyse } from '../../../src/engine/analysis';
import { complete } from '../../../src/engine/budget';
import { reasonAgainst } from '../../../src/game/faults';
import { storeOf, sum } from '../../../src/game/position';
import { turnsAlong } from '../../../src/game/tactics';
import { describeReason } from '../../../src/words/coach';
import '../../support/engine';
import { at, randomGame, under } from '../../support/games';

const ANY_LOSS = { loss: 0 };
const pits = (line) => [...line].map((pit) => pit - 1);
const reason = (cells, played, better, options) =>
  describeReason(
    under('capture-opposite', at(cells)),
    [pits(played), pits(better)],
    { name: 'Bo', you: false },
    { loss: 0, ...options },
  );

describe.each([
  {
    says: 'This leaves pit 2 open: Bo captures 9 stones.',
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
    says: 'This lets the game end: Bo sweeps up 10 stones.',
    holds: ['0,0,2,1,0,0,2,3,4,0', '34', '43'],
    fails: ['0,0,2,1,0,0,2,3,4,0', '34', '434'],
  },
  {
    says: 'This misses an extra move: pit 3 lands in the store.',
    holds: ['1,1,2,3,0,2,2,2,2,0', '1', '31'],
    // The move played stores a stone too.
    fails: ['1,1,2,3,0,2,2,2,2,0', '4', '31'],
  },
  {
    says: 'This misses a chain of 3 extra moves, starting with pit 4.',
    holds: ['1,1,2,1,0,2,2,2,2,0', '1', '4341'],
    fails: ['1,1,2,1,0,2,2,2,2,0', '4342', '4341'],
  },
  {
    says: 'This hands Bo a chain of 3 extra moves.',
    holds: ['0,1,1,5,0,1,1,1,0,0', '44342', '22'],
    fails: ['1,1,1,5,0,1,1,1,0,0', '41', '11'],
  },
  {
    says: 'This breaks the chain: a stone falls into pit 4, which was ready to go again.',
    holds: ['1,1,2,1,0,2,2,2,2,0', '31', '4341'],
    // Pit 4 was not ready.
    fails: ['1,1,2,3,0,2,2,2,2,0', '31', '32'],
  },
  {
    says: 'This feeds a starved row: it held only 2 stones, and gets 2 more.',
    holds: ['1,1,0,3,0,0,0,0,2,0', '4', '1'],
    fails: ['1,1,0,3,0,3,3,0,2,0', '4', '1'],
  },
  {
    says: 'This gives up a hoard: of the 6 in pit 4, 4 go to the other side.',
    holds: ['1,1,1,6,0,3,3,3,3,0', '4', '1'],
    fails: ['1,1,1,4,0,3,3,3,3,0', '4', '1'],
  },
  {
    says: 'This hands over 3 stones, where pit 1 hands over none.',
    holds: ['1,1,1,4,0,3,3,3,3,0', '4', '1'],
    fails: ['1,1,1,2,0,3,3,3,3,0', '4', '1'],
  },
])('“$says”', ({ says, holds, fails }) => {
  test('is said where it is true', () => expect(reason(...holds)).toBe(says));
  test('is not said where it is not', () =>
    expect(reason(...fails) ?? '').not.toContain(says.slice(0, 21)));
});

test('two quiet lines get no reason', () => {
  expect(reason('1,1,1,3,0,2,2,1,3,0', '11', '21')).toBeNull();
});

test('a reason is given only if it accounts for half of the loss', () => {
  const hoard = (loss) => reason('1,1,1,6,0,3,3,3,3,0', '4', '1', { loss });
  expect([hoard(8), hoard(9), hoard(24)]).toEqual([expect.stringContaining('4 go to'), null, null]);
});

test('a secret reason never names the better pit', () => {
  expect(reason('1,0,1,2,0,2,2,5,2,0', '3', '1', { secret: true })).toBeNull();
  expect(reason('1,7,1,1,0,2,1,0,1,0', '12', '21', { secret: true })).toContain(
    'leaves pit 2 open',
  );
});

/** What each reason that looks past the reply says, counted again from the two lines. */
const taken = (moves) => sum(moves.map(({ captured }) => (captured > 1 ? captured : 0)));
const free = (moves) => moves.filter(({ again }) => again).length;
const CLAIMS = {
  'loses-later': ({ count }, played, better) =>
    played.theirs.some(({ captured }) => captured === count) &&
    taken(played.theirs) > taken(better.theirs),
  'misses-later': ({ count }, played, better) =>
    better.own.some(({ captured }) => captured === count) && taken(better.own) > taken(played.own),
  'runs-out': ({ count }, { last, seat }) =>
    last.ends &&
    last.events.some(
      (event) =>
        event.type === 'sweep' &&
        event.count === count &&
        event.store !== storeOf(last.after.cells, seat),
    ),
  'gives-extra-moves': ({ count, instead }, played, better) =>
    count === free(played.theirs) && instead === free(better.theirs) && count > instead,
  'loses-extra-moves': ({ count, instead }, played, better) =>
    count === free(played.own) && instead === free(better.own) && count < instead,
};

test('with the solver’s lines, each far-sighted reason is true where it is given, and none is given for a move against itself', () => {
  const given = new Set();
  for (let seed = 1; seed <= 120; seed++) {
    const game = randomGame(
      { pits: 5, stones: 3, rule: 'capture-opposite', pie: false },
      seed,
      6 + (seed % 10),
    );
    if (game.over) continue;
    const [best, ...others] = complete(analyse(game, {})).moves;
    expect(reasonAgainst(game, best.line, best.line, ANY_LOSS)).toBeNull();
    for (const { line } of others.filter(({ value }) => value < best.value)) {
      const found = reasonAgainst(game, line, best.line, ANY_LOSS);
      if (!CLAIMS[found?.reason]) continue;
      const lines = [line, best.line].map((each) => turnsAlong(game, each));
      const turns = Math.min(
        ...lines.map((each) => (each.at(-1).at(-1).ends ? Infinity : each.length)),
      );
      const seat = game.position.turn;
      const [played, better] = lines.map((each) => {
        const moves = each.slice(0, turns).flat();
        const by = (mine) => moves.filter(({ before }) => (before.turn === seat) === mine);
        return { own: by(true), theirs: by(false), last: moves.at(-1), seat };
      });
      expect(CLAIMS[found.reason](found.values, played, better), found.reason).toBe(true);
      given.add(found.reason);
    }
  }
  expect([...given].sort()).toEqual(Object.keys(CLAIMS).sort());
});

test('where whoever runs out takes the rest, it is the opponent who is said to run out', () => {
  const rules = { pits: 4, stones: 3, rule: 'capture-opposite.finisher', pie: false };
  const games = Array.from({ length: 60 }, (_, seed) => randomGame(rules, seed, 10));
  const said = games.flatMap((game) => {
    const [best, ...others] = game.over ? [] : complete(analyse(game, {})).moves;
    return others
      .filter(({ line }) => reasonAgainst(game, line, best.line, ANY_LOSS)?.reason === 'runs-out')
      .map(({ line }) =>
        describeReason(game, [line, best.line], { name: 'Bo', you: false }, ANY_LOSS),
      );
  });
  expect(said.length).toBeGreaterThan(0);
  for (const each of said) expect(each).toContain('Bo runs out first');
});
