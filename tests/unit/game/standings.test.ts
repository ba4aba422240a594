import { expect, test } from 'vitest';
import { standingsOf } from '../../../src/game/standings';
import { outcomeOf } from '../../../src/game/timeline';
import { recordOf } from '../../support/games';

/** Each game is its link and its final stores. They are handed over newest first. */
const standings = (...games) =>
  standingsOf(
    games
      .map(([query, south, north, changes], order) => {
        const record = recordOf(query, { updatedAt: order, order, ...changes });
        const position = { cells: [0, 0, south, 0, 0, north], turn: 0 };
        const reached = { position, swapped: false, over: south !== undefined };
        return { record, outcome: outcomeOf(reached, record.resigned) };
      })
      .reverse(),
  );

test('a person’s record counts streaks and margins, and helped wins apart', () => {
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
  expect(standings(...anns).people).toMatchObject([
    {
      wins: 4,
      helpedWins: 1,
      draws: 1,
      losses: 1,
      streak: 1,
      bestStreak: 3,
      bestMargin: 6,
      form: [1, 2, 2, 3, 3, 2, 3],
      firstAt: 0,
      lastAt: 6,
    },
  ]);
});

test('names that differ in case or outer spaces are one person, from either seat', () => {
  const [ann] = standings(['south=ann&north=Bo', 3, 1], ['south=BO&north=+ANN', 3, 1]).people;
  expect(ann).toMatchObject({ name: 'ANN', wins: 1, losses: 1 });
  expect([...ann.rivalries.values()]).toMatchObject([
    { opponent: { name: 'BO' }, wins: 1, losses: 1 },
  ]);
});

test('unnamed players get no record, though their games count against a level', () => {
  const { people, levels } = standings(
    ['', 3, 1],
    ['computer=1:4', 1, 5],
    ['south=Ann', 3, 1],
    ['south=Ann&computer=1:2', 3, 1],
    ['south=Al&north=al', 3, 1],
  );
  expect(people).toMatchObject([{ name: 'Ann', wins: 2 }]);
  expect([...people[0].rivalries.keys()]).toEqual([2]);
  expect(levels).toMatchObject([
    [2, { wins: 1 }],
    [4, { losses: 1 }],
  ]);
});

test('a win from a set position is a helped one, and a dealt start is not set', () => {
  const { levels } = standings(
    ['computer=1:6&board=0,0,0,0,0,1,200,1,0,0,0,0,0,0', 201, 1],
    ['computer=1:6&board=7,5,6,6,6,6,0,7,5,6,6,6,6,0', 37, 35],
  );
  expect(levels).toMatchObject([[6, { wins: 1, helpedWins: 1, bestMargin: 2 }]]);
});

test('only games that were played count', () => {
  const games = ['watched', 'study'].map((kind) => ['south=Ann&computer=1:1', 3, 1, { kind }]);
  expect(standings(...games)).toEqual({ people: [], levels: [] });
});

test('a streak follows the order of play, whatever the dates say', () => {
  const games = [
    ['south=Ann', 1, 3, { updatedAt: 900 }],
    ['south=Ann', 3, 1, { updatedAt: -5 }],
  ];
  expect(standings(...games).people).toMatchObject([{ streak: 1, firstAt: -5, lastAt: 900 }]);
});

const headStart = (south, north) => `board=6,6,6,6,6,6,${south},6,6,6,6,6,6,${north}`;

test.each([
  ['computer=1:2', 3, 1, { wins: 1, marks: { first: true, second: false } }],
  ['computer=0:2', 1, 3, { wins: 1, marks: { first: false, second: true } }],
  ['computer=1:2&turn=1', 3, 1, { marks: { first: false, second: true } }],
  ['computer=1:2&helped=0', 3, 1, { helpedWins: 1, marks: { first: false } }],
  [`computer=1:2&${headStart(3, 0)}`, 3, 1, { helpedWins: 1, marks: { first: false } }],
  [`computer=1:2&${headStart(0, 3)}`, 3, 1, { wins: 1, marks: { first: false } }],
  ['computer=1:2', 1, 3, { losses: 1, marks: { first: false, second: false } }],
])('against the computer, %s ending %i–%i gives %j', (query, south, north, standing) => {
  expect(standings([query, south, north]).levels).toMatchObject([[2, standing]]);
});
