import { expect, test } from 'vitest';
import { parseRecord } from '../../../src/storage/record-schema';
import { recordOf } from '../../support/games';

const record = recordOf('moves=12', { undone: '3' });

test('a good record is read whole', () => {
  expect(parseRecord(record).value.record).toEqual(record);
});

test.each([
  [null, 'It is not a game.'],
  [{ ...record, format: 2 }, 'newer version of Kalah (format 2)'],
  [{ ...record, format: '1' }, '“format”'],
  [{ ...record, rules: { ...record.rules, pits: 9 } }, '“rules.pits”'],
  [{ ...record, players: [record.players[0]] }, '“players.1”'],
  [{ ...record, createdAt: 1e20 }, '“createdAt”'],
  [{ ...record, start: { cells: [1, 1, 0, 1, -1, 0], turn: 0 } }, 'whole number'],
  [{ ...record, moves: '11' }, 'Move 2'],
  [{ ...record, undone: '9' }, 'Move 3'],
])('bad record %# is refused with its cause', (value, cause) => {
  expect(parseRecord(value).message).toContain(cause);
});
