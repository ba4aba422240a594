import { expect, test } from 'vitest';
import { isSolvedStart } from '../../../src/game/origin';
import { FACES, mergePeople, newPerson, resolveJoins } from '../../../src/game/people';
import { computer, guest } from '../../../src/game/player';
import { seededRandom } from '../../../src/game/random';
import { amongGuests } from '../../../src/game/guests';
import { isUnsent, playerOne, withFriend } from '../../../src/game/record';
import { gameOf, playedBy } from '../../support/games';

const random = seededRandom(1);
const person = (id, changes) => ({ ...newPerson(id, [], random), ...changes });
const resolved = (...people) => resolveJoins(new Map(people.map((each) => [each.id, each])));

test('faces are shared only once all are taken, and then go by the id', () => {
  const people = [];
  for (const id of FACES.keys()) people.push(newPerson(`p${id}`, people, random));
  expect(people.map(({ face }) => face)).toEqual(FACES);
  const later = () => [...'abcdef'].map((id) => newPerson(id, people, random).face);
  expect(later()).toEqual(later());
  expect(FACES).toEqual(expect.arrayContaining(later()));
  expect(new Set(later()).size).toBeGreaterThan(1);
});

test('of two versions of a person, the later name and the later choices stand, and lessons add up', () => {
  const renamed = person('a', { name: 'Anna', changed: { name: 2 }, done: ['x'], tags: ['s'] });
  const usual = { ...renamed.usual, randomStart: true };
  const other = { ...renamed, name: 'Ann', usual, changed: { name: 1, usual: 1 } };
  const chosen = { ...other, done: ['y'], tags: ['t'] };
  for (const merged of [mergePeople(renamed, chosen), mergePeople(chosen, renamed)]) {
    expect(merged).toMatchObject({ name: 'Anna', usual, changed: { name: 2, usual: 1 } });
    expect([...merged.done, ...merged.tags].sort()).toEqual([...'stxy']);
  }
  expect(mergePeople(renamed, { ...other, changed: { name: 2 } }).name).toBe('Anna');
});

test('those who are joined are one person, with all their lessons and tags', () => {
  const whole = resolved(
    person('a', { joinedTo: 'b', done: ['x'], tags: ['s'], ownName: 'Bo' }),
    person('b', { joinedTo: 'c', done: ['y'], tags: ['t'] }),
    person('c', { name: 'Grandpa', tags: ['u'] }),
  );
  expect([...new Set(whole.values())]).toMatchObject([
    { id: 'c', name: 'Grandpa', ownName: 'Bo', done: ['x', 'y'], tags: ['u', 's', 't'] },
  ]);
});

test('in a ring of joins the smallest id stands, for those who lead into it too', () => {
  const joins = Object.entries({ a: 'd', b: 'c', c: 'd', d: 'b' });
  const whole = resolved(...joins.map(([id, joinedTo]) => person(id, { joinedTo })));
  expect([...whole.values()].map(({ id }) => id)).toEqual([...'bbbb']);
});

test('among guests, a person is only their name, and the computer is itself', () => {
  const people = { find: (id) => (id ? person(id, { name: 'Anna' }) : undefined) };
  expect(amongGuests(playedBy('south=Ann&helped=0&computer=1:2'), people).players).toEqual([
    { ...guest('Anna'), helped: true },
    computer('2'),
  ]);
});

test('the first colour goes with the near edge, but by link with whoever starts', () => {
  expect(['near=1', 'side=1'].map((query) => playerOne(gameOf(query)))).toEqual([1, 0]);
});

test('a game is unsent only if a friend lacks some of it', () => {
  const known = (query, knows) => withFriend(gameOf(query), { knows });
  const games = [gameOf('moves=2'), known('side=0&moves=2', 1), known('side=0&moves=2', 2)];
  expect(games.map(isUnsent)).toEqual([false, true, false]);
});

test.each([
  ['stones=4&rule=capture-opposite', true],
  ['stones=4&rule=capture-opposite.majority', true],
  ['stones=4&rule=capture-opposite&pie=1', false],
  ['stones=5&rule=capture-opposite', false],
  ['rule=avalanche', false],
])('the strongest opponent has a proven win from the start of %s: %s', (query, isSolved) => {
  expect(isSolvedStart(gameOf(query).rules)).toBe(isSolved);
});
