import { expect, test } from 'vitest';
import { inEnglish } from '../../../scripts/catalogue';
import { parseRecord } from '../../../src/storage/schema';
import { readSlot } from '../../../src/storage/slots';
import { recordOf } from '../../support/games';
import { fixture } from '../../support/vectors';

const record = recordOf('moves=12', { undone: '3' });

test('a good record is read whole', () => {
  expect(parseRecord(record).value.record).toEqual(record);
});

test.each([
  [null, 'It is not a game.'],
  [{ ...record, format: 4 }, 'newer version of Kalah (format 4)'],
  [{ ...record, format: 1, players: null }, '“players”'],
  [{ ...record, format: 1, remote: false, players: [7, 7] }, '“players.0.name”'],
  [{ ...record, format: '1' }, '“format”'],
  [{ ...record, rules: { ...record.rules, pits: 9 } }, '“rules.pits”'],
  [{ ...record, players: [record.players[0]] }, '“players.1”'],
  [{ ...record, createdAt: 1e20 }, '“createdAt”'],
  [{ ...record, start: { cells: [1, 1, 0, 1, -1, 0], turn: 0 } }, 'whole number'],
  [{ ...record, moves: '11' }, 'Move 2'],
  [{ ...record, undone: '9' }, 'Move 3'],
])('bad record %# is refused with its cause', (value, cause) => {
  expect(inEnglish(parseRecord(value))).toContain(cause);
});

const FORMAT_1 = JSON.parse(fixture('backup-format-1.json')).games;

/** All that a record of format 1 or 2 says, read back from the upgraded one. */
function asItWas({ players, forfeit, match, ...record }) {
  const friend = players.find(({ kind }) => kind === 'friend');
  return {
    ...record,
    players: players.map(({ name, helped, opponent }) => ({
      name,
      helped,
      level: Number(opponent) || null,
    })),
    remote: friend?.visiting === false,
    sent: friend?.knows ?? 0,
    resigned: forfeit?.loser ?? null,
    series: match && { bestOf: match.bestOf, wins: match.wins, draws: match.draws },
  };
}

const STAND_INS = ['Player 1', 'Player 2', 'Computer'];

test.each([...FORMAT_1, ...JSON.parse(fixture('backup-format-2.json')).games])(
  'the format $format record “$id” keeps every field',
  (old) => {
    const players = old.players.map(({ name, helped, level }) => ({
      name: STAND_INS.includes(name) ? null : name,
      helped,
      level,
    }));
    expect(asItWas(parseRecord(old).value.record)).toMatchObject({ ...old, format: 3, players });
  },
);

const OLD = JSON.parse(fixture('record-format-2.json')).record;
const upgraded = (changes, names = ['Ann', 'Bo']) => {
  const players = names.map((name) => ({ name, renamed: 0, level: null, helped: false }));
  return parseRecord({ ...OLD, players, near: 0, undone: '', moves: '23', ...changes }).value
    .record;
};

test.each([
  [{ remote: false, sent: 0 }, ['Ann', null], ['person', 'guest']],
  [{ remote: false, sent: 0 }, ['Al', 'al'], ['person', 'guest']],
  [{ remote: false, sent: 0, kind: 'watched' }, ['Ann', 'Bo'], ['guest', 'guest']],
  [{ remote: true }, [null, null], ['person', 'friend']],
])('an old record with %j and the names %j seats %j', (changes, names, kinds) =>
  expect(upgraded(changes, names).players.map(({ kind }) => kind)).toEqual(kinds),
);

test.each([
  [
    { remote: false, sent: 2 },
    { visiting: true, knows: 2, mySeat: 'host' },
  ],
  [{ sent: 0, moves: '2' }, { knows: 0 }],
  [{ sent: 0 }, { knows: 1 }],
  [{ sent: 0, resigned: 0 }, { knows: 4 }],
  [{ sent: 1, moves: '', invited: true }, { mySeat: 'assumed' }],
  [{ sent: 2, invited: true }, { mySeat: 'taken' }],
])('an old game by link with %j has the friend %j', (changes, friend) =>
  expect(upgraded(changes).players[1]).toMatchObject(friend),
);

test('the games of an old match share an id, whoever starts', () => {
  const [first, second] = [upgraded({}), upgraded({ near: 1 }, ['Bo', 'Ann'])];
  expect(first.match.id).toBe(second.match.id);
  expect(first.match.id).not.toBe(upgraded({}, ['Ann', 'Cy']).match.id);
});

test('a format 1 record from before 1970 can be read', () => {
  const old = { ...FORMAT_1[0], createdAt: -9e9, updatedAt: -9e9 };
  expect(parseRecord(old).value.record).toMatchObject({ updatedAt: -9e9, order: 0 });
});

test('a stored record of format 2 opens whole, with no replay', () => {
  const stored = JSON.parse(fixture('record-format-2.json'));
  const { record, stale } = readSlot('k', stored);
  expect([record.moves, stale]).toEqual([stored.record.moves, undefined]);
});
