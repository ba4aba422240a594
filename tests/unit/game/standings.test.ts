import { expect, test } from 'vitest';
import { standingOf } from '../../../src/game/standings';
import { outcomeOf } from '../../../src/game/timeline';
import { personIdFor } from '../../../src/storage/old-records';
import { playedBy } from '../../support/games';
import { peopleOf } from '../../support/people';

/** Each game is its link and its final stores. They are handed over newest first. */
function standing(name, ...games) {
  const played = games.map(([query, south, north, changes], order) => {
    const record = playedBy(query, { updatedAt: order, order, ...changes });
    const position = { cells: [0, 0, south, 0, 0, north], turn: 0 };
    const reached = { position, swapped: false, over: south !== undefined };
    return { record, outcome: outcomeOf(reached, record.forfeit) };
  });
  const people = peopleOf(played.map(({ record }) => record));
  return standingOf(played.reverse(), personIdFor(name), people);
}

test('a person’s record counts streaks and margins, and a helped win is a win', () => {
  const games = [
    ['', 3, 1],
    ['', 7, 1],
    ['helped=0', 31, 1],
    ['resigned=1', 20, 0],
    ['', 1, 1],
    ['', 1, 5],
    ['', 2, 1],
    ['moves=1'],
  ];
  const anns = games.map(([query, ...stores]) => [`${query}&south=Ann`, ...stores]);
  const { form, ...figures } = standing('Ann', ...anns);
  expect(figures).toMatchObject({
    wins: 5,
    helpedWins: 1,
    draws: 1,
    losses: 1,
    streak: 1,
    bestStreak: 3,
    bestMargin: 6,
  });
  expect(form.map(({ lead }) => lead)).toEqual([1, 2, 3, 4, 4, 3, 4]);
});

test('a rival is one person from either seat, and a guest is none', () => {
  const ann = standing(
    'Ann',
    ['south=ann&north=Bo', 3, 1],
    ['south=BO&north=+ANN', 3, 1],
    ['south=Ann', 3, 1],
  );
  expect(ann).toMatchObject({ wins: 2, losses: 1 });
  expect([...ann.rivals.values()]).toMatchObject([{ person: { name: 'BO' }, wins: 1, losses: 1 }]);
});

test('a second child has neither the first one’s stars nor their games', () => {
  const games = [
    ['south=Ann&computer=1:2', 3, 1],
    ['south=Bo&computer=1:1', 1, 3],
    ['south=Bo&north=bo', 3, 1],
  ];
  expect([...standing('Bo', ...games).opponents]).toEqual([
    ['1', { wins: 0, helpedWins: 0, draws: 0, losses: 1, stars: new Set() }],
  ]);
  expect(standing('Bo', ...games).wins).toBe(0);
});

test('a win from a set position is a helped one, and a dealt start is not set', () => {
  const alone = standing(
    null,
    ['computer=1:6&board=0,0,0,0,0,1,200,1,0,0,0,0,0,0', 201, 1],
    ['computer=1:6&board=7,5,6,6,6,6,0,7,5,6,6,6,6,0', 37, 35],
  );
  expect(alone).toMatchObject({ wins: 2, helpedWins: 1, bestMargin: 2 });
});

test('a streak follows the order of play, whatever the dates say', () => {
  const games = [
    ['south=Ann', 1, 3, { updatedAt: 900 }],
    ['south=Ann', 3, 1, { updatedAt: -5 }],
  ];
  expect(standing('Ann', ...games).streak).toBe(1);
});

const headStart = (south, north) => `board=6,6,6,6,6,6,${south},6,6,6,6,6,6,${north}`;

test.each([
  ['computer=1:2', 3, 1, { wins: 1 }, ['first']],
  ['computer=0:2', 1, 3, { wins: 1 }, ['second']],
  ['computer=1:2&turn=1', 3, 1, { wins: 1 }, ['second']],
  ['computer=1:2&helped=0', 3, 1, { wins: 1, helpedWins: 1 }, []],
  [`computer=1:2&${headStart(3, 0)}`, 3, 1, { wins: 1, helpedWins: 1 }, []],
  [`computer=1:2&${headStart(0, 3)}`, 3, 1, { wins: 1, helpedWins: 0 }, []],
  ['computer=1:2', 1, 3, { losses: 1 }, []],
  ['computer=1:2', 2, 2, { draws: 1 }, []],
])(
  'against the computer, %s ending %i–%i gives %j and the stars %j',
  (query, south, north, tally, won) => {
    const { stars, ...found } = standing(null, [query, south, north]).opponents.get('2');
    expect([found, [...stars]]).toMatchObject([tally, won]);
  },
);
