import { expect, test } from 'vitest';
import { outcomeOf } from '../../../src/game/outcome';
import { standingsOf } from '../../../src/game/standings';
import { played, recordOf } from '../../support/games';

const won = (by) => `board=0,0,${by + 1},0,0,1`;
const [LOST, DRAWN] = ['board=0,0,1,0,0,5', 'board=0,0,1,0,0,1'];

/** Given oldest first, and handed over newest first, as the library has them. */
const standings = (...queries) =>
  standingsOf(
    queries
      .map((query, updatedAt) => {
        const record = recordOf(query, { updatedAt });
        return { record, outcome: outcomeOf(played(query), record.resigned) };
      })
      .reverse(),
  );

test('a person’s record counts streaks and margins, and helped wins apart', () => {
  const games = [
    won(2),
    won(6),
    `${won(30)}&helped=0`,
    'board=1,1,20,1,1,0&resigned=1',
    DRAWN,
    LOST,
    won(1),
    'moves=1',
  ];
  expect(standings(...games.map((game) => `${game}&south=Ann`)).people).toMatchObject([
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
  const [ann] = standings(`${won(2)}&south=ann&north=Bo`, `${won(2)}&south=BO&north=+ANN`).people;
  expect(ann).toMatchObject({ name: 'ANN', wins: 1, losses: 1 });
  expect([...ann.rivalries.values()]).toMatchObject([
    { opponent: { name: 'BO' }, wins: 1, losses: 1 },
  ]);
});

test('the default names get no record, though their games count against a level', () => {
  const { people, levels } = standings(
    won(2),
    `${LOST}&computer=1:4`,
    `${won(2)}&south=Ann`,
    `${won(2)}&south=Ann&computer=1:2`,
    `${won(2)}&south=Al&north=al`,
  );
  expect(people).toMatchObject([{ name: 'Ann', wins: 2 }]);
  expect([...people[0].rivalries.keys()]).toEqual(['level 2']);
  expect(levels).toMatchObject([
    [2, { wins: 1 }],
    [4, { losses: 1 }],
  ]);
});
