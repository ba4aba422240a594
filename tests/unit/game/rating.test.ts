import { expect, test } from 'vitest';
import { evenOpponent, ratingsUnder } from '../../../src/game/matchmaking';
import { OPPONENTS } from '../../../src/game/opponents';
import { sum } from '../../../src/game/position';
import { seededRandom } from '../../../src/game/random';
import { gainSince } from '../../../src/game/rating';
import ratings from '../../../src/game/ratings.json';
import { DEFAULT_RULES, PRESETS, SMALL_RULES } from '../../../src/game/rules';
import { at } from '../../support/games';
import { climber } from '../../support/ladder';

const placeOf = (person) => OPPONENTS.indexOf(person.next().opponent);

function after(results, changes, details) {
  const person = climber(details);
  for (const points of results) person.score(points, changes);
  return person;
}
const EVEN = [1, 1, 0, 1, 0, 0.5, 1, 0];

test('every board rates every opponent, and other rules borrow the nearest board’s ratings', () => {
  for (const board of Object.values(ratings))
    expect(Object.keys(board).sort()).toEqual(OPPONENTS.toSorted());
  for (const board of Object.values(ratings))
    expect(OPPONENTS.toSorted((a, b) => board[a] - board[b])).toEqual(OPPONENTS);
  for (const { id, rules } of PRESETS) expect(ratingsUnder(rules)).toBe(ratings[id]);
  expect(ratingsUnder({ ...DEFAULT_RULES, rule: 'no-capture' })).toBe(ratings.mancala);
  expect(ratingsUnder({ ...DEFAULT_RULES, pits: 8, rule: 'mangala' })).toBe(ratings.mangala);
  expect(ratingsUnder(SMALL_RULES)).toBe(ratings.small);
});

test('a game that is proven lost from its start is never suggested', () => {
  const { rules } = PRESETS.find(({ id }) => id === 'mancala');
  expect([0, 1].map((seat) => evenOpponent(3000, rules, seat))).toEqual(['6', 'pinecone']);
  expect(evenOpponent(3000, DEFAULT_RULES, 1)).toBe('6');
});

test('the first opponent is gentle, and a small child’s gentler', () => {
  expect([climber().next(), climber({ child: true }).next()]).toEqual([
    { opponent: '1', seat: 0 },
    { opponent: 'pip', seat: 0 },
  ]);
});

test('the suggestion moves both ways, quickly at first, and the start alternates', () => {
  const first = placeOf(climber());
  expect(placeOf(after([1]))).toBeGreaterThanOrEqual(first + 2);
  expect(placeOf(after([0]))).toBe(first - 2);
  const settled = after([1, 1, 1, ...EVEN, ...EVEN]);
  const [place, seats] = [placeOf(settled), []];
  for (let losses = 0; losses < 6; losses++) {
    seats.push(settled.next().seat);
    settled.score(0);
  }
  expect(placeOf(settled)).toBeLessThanOrEqual(place - 2);
  expect(seats).toEqual([1, 0, 1, 0, 1, 0]);
});

test('one lucky win over a chosen opponent brings nobody far harder', () => {
  const lucky = after([1], { opponent: '2' });
  expect(placeOf(lucky) - OPPONENTS.indexOf('2')).toBe(2);
});

test('a rating appears after five close games, or ten that tell little, and never falls below 100', () => {
  expect([4, 5].map((games) => after(EVEN.slice(0, games)).career().course.length)).toEqual([0, 1]);
  const outclassed = (games) => after(Array(games).fill(0), { opponent: '6' }).career().course;
  expect([outclassed(9).length, outclassed(10).length]).toEqual([0, 1]);
  expect(after(Array(40).fill(0)).rating()).toBe(100);
});

test.each([
  ['a hint', { helped: true }],
  ['a head start', { headStart: { to: 'near', stones: 3 } }],
  ['a tiny board', { rules: { ...DEFAULT_RULES, pits: 2 } }],
  ['a single stone a pit', { rules: { ...DEFAULT_RULES, stones: 1 } }],
])('wins with %s move no rating, but bring a stronger opponent', (_, changes) => {
  const person = after(EVEN);
  const [rating, place] = [person.rating(), placeOf(person)];
  for (const win of [1, 1, 1, 1]) person.score(win, changes);
  expect(person.rating()).toBe(rating);
  expect(placeOf(person)).toBeGreaterThan(place);
});

test.each([
  ['a set position', { start: at('1,0,0,0,0,0,40,1,0,0,0,0,0,3') }],
  ['a head start for the computer', { headStart: { to: 'far', stones: 9 } }],
])('games from %s say nothing of the player', (_, changes) => {
  const person = after(EVEN);
  const { strength, course } = person.career();
  for (const points of [0, 0, 1]) person.score(points, changes);
  expect(person.career()).toMatchObject({ strength, course });
});

test('leaving a game costs nothing, and nor does beating somebody easier', () => {
  const person = after([1, 1, 1, ...EVEN]);
  const [rating, next, place] = [person.rating(), person.next(), placeOf(person)];
  person.score(0);
  person.games.at(-1).outcome.winner = null;
  expect([person.rating(), person.next()]).toEqual([rating, next]);
  person.score(1, { opponent: 'pip' });
  expect([person.rating() >= rating, placeOf(person) >= place]).toEqual([true, true]);
});

test('a slip against the weakest costs no more than one against an equal', () => {
  const [slipped, even] = [{ opponent: 'pip' }, {}].map((changes) => {
    const person = after([1, 1, 1]);
    person.score(0, changes);
    return placeOf(person);
  });
  expect(slipped).toBeGreaterThanOrEqual(even - 1);
  expect(slipped).toBeGreaterThan(OPPONENTS.indexOf('2'));
});

test('when the hints stop, the suggestion comes down as it went up', () => {
  const person = after(Array(12).fill(1), { helped: true });
  for (let losses = 0; losses < 14; losses++) person.score(0);
  expect(placeOf(person)).toBeLessThanOrEqual(OPPONENTS.indexOf('4'));
});

test('neither a start that is proven lost nor an outgrown small board moves a rating', () => {
  const person = after([1, 1, 1, 1, 1, 1, ...EVEN]);
  const rating = person.rating();
  person.score(0, { opponent: '6', seat: 1, rules: PRESETS[1].rules });
  person.score(0, { opponent: '6', rules: SMALL_RULES });
  expect(person.rating()).toBe(rating);
});

test('marking somebody as a small child rewrites no rating', () => {
  const [child, other] = [true, false].map((child) => after(EVEN, { opponent: '2' }, { child }));
  expect(child.career().course).toEqual(other.career().course);
});

test('each opponent beaten is kept from the first win, helped or not', () => {
  const person = climber();
  person.score(0, { opponent: '3' });
  person.score(0.5, { opponent: '4' });
  person.score(1, { opponent: 'pea', helped: true });
  person.score(1, { opponent: 'pea' });
  person.score(1, { opponent: '2', headStart: { to: 'near', stones: 6 } });
  const kept = [...person.career().beaten].map(([opponent, { id }]) => `${opponent} ${id}`);
  expect(kept).toEqual(['pea g2', '2 g4']);
});

test('a week’s gain is counted from the last rating before it', () => {
  const person = after([...EVEN, 1, 1]);
  const shown = person.career().course.map(({ rating }) => rating);
  const since = (time) => gainSince(person.career(), time);
  expect([since(8), since(0), since(99), gainSince(climber().career(), 0)]).toEqual([
    shown.at(-1) - shown.at(-3),
    shown.at(-1) - shown[0],
    0,
    0,
  ]);
});

test.each([450, 900, 1400, 1800])(
  'somebody of strength %i is found, and kept at even',
  (strength) => {
    const runs = Array.from({ length: 20 }, (_, seed) => {
      const [person, random] = [climber(), seededRandom(seed)];
      const points = Array.from({ length: 40 }, () => person.playAt(strength, random));
      return { score: sum(points.slice(10)) / 30, rating: person.rating() };
    });
    const mean = (figure) => sum(runs.map((run) => run[figure])) / runs.length;
    expect(Math.abs(mean('score') - 0.5)).toBeLessThan(0.08);
    expect(Math.abs(mean('rating') - strength)).toBeLessThan(60);
  },
);

test('after a thousand games a rating is as quick to move as after fifty', () => {
  const winIsWorth = (games) => {
    const person = after(
      Array.from({ length: games }, (_, i) => i % 2),
      { opponent: '3', seat: 0 },
    );
    const before = person.rating();
    person.score(1, { opponent: '3' });
    return person.rating() - before;
  };
  expect(winIsWorth(1000) / winIsWorth(50)).toBeGreaterThan(0.8);
});
