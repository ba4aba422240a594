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
  [{ ...record, format: 3 }, 'newer version of Kalah (format 3)'],
  [{ ...record, format: 1, players: null }, '“players”'],
  [{ ...record, format: 1, players: [7, 7] }, '“players.0”'],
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

test.each(FORMAT_1)('the format 1 record “$id” keeps every field', (old) => {
  const names = { 'Player 1': null, 'Player 2': null, Computer: null };
  const players = old.players.map((each) => ({
    ...each,
    name: each.name in names ? null : each.name,
    renamed: 0,
  }));
  const added = { kind: 'played', sent: 0, series: null, notes: '', order: old.updatedAt };
  expect(parseRecord(old).value.record).toEqual({ ...old, format: 2, players, ...added });
});

test('a format 1 record from before 1970 can be read', () => {
  const old = { ...FORMAT_1[0], createdAt: -9e9, updatedAt: -9e9 };
  expect(parseRecord(old).value.record).toMatchObject({ updatedAt: -9e9, order: 0 });
});

test('a stored record of format 2 opens whole, with no replay', () => {
  const stored = JSON.parse(fixture('record-format-2.json'));
  const { record, stale } = readSlot('k', stored);
  expect([record, stale]).toEqual([stored.record, undefined]);
});
