import fc from 'fast-check';
import { expect, test } from 'vitest';
import { t } from 'words:library';
import { checkCells } from '../../../src/game/position';
import { timelineOf } from '../../../src/game/record';
import { parseBackup, writeBackup } from '../../../src/storage/backup';
import { parsePerson } from '../../../src/storage/person-schema';
import { parseRecord } from '../../../src/storage/schema';
import { recordOf } from '../../support/games';
import { fixture } from '../../support/vectors';

const TEXT = fixture('backup-format-1.json');
const FROZEN = JSON.parse(TEXT);
const withFields = (fields) => JSON.stringify({ ...FROZEN, ...fields });

test('a backup of format 1 opens whole', () => {
  const { games, settings, progress } = FROZEN;
  expect(parseBackup(TEXT).value).toEqual({
    games: [...games, { format: 99 }],
    people: [],
    settings,
    progress,
  });
});

test('a backup of format 2 opens whole', () => {
  const text = fixture('backup-format-2.json');
  const { games, settings, progress } = JSON.parse(text);
  expect(parseBackup(text).value).toMatchObject({
    games: [...games, { format: 99 }],
    settings,
    progress,
  });
});

test.each(['backup-format-3.json', 'backup-format-3-club.json'])(
  '%s opens whole, and is what the app writes',
  (file) => {
    const text = fixture(file);
    const { games, people, person, unreadable, settings, savedAt } = JSON.parse(text);
    const read = parseBackup(text).value;
    expect(read.games.map((game) => parseRecord(game).value.record)).toMatchObject(games);
    expect(read.people.map(parsePerson)).toEqual(people);
    const contents = { settings, person, people, games, unreadable };
    expect(writeBackup(contents, Date.parse(savedAt)).join('')).toBe(text);
  },
);

test.each(
  [
    ['empty', ' \n', 'empty'],
    ['truncated', TEXT.slice(0, 700), 'cut short'],
    ['a table', 'a,b\n1,2', 'not JSON'],
    ['foreign', '{"games":[]}', 'not a Kalah backup'],
    ['deeply nested', '['.repeat(1e5) + ']'.repeat(1e5), 'not a Kalah backup'],
    ['newer', withFields({ format: 4 }), 'format 4'],
    ['of no format', withFields({ format: '1' }), '“format”'],
    ['without games', withFields({ games: {} }), '“games”'],
    ['wrong in its rest', withFields({ unreadable: 1 }), '“unreadable”'],
    ['full of junk', withFields({ games: Array(150_001).fill(0) }), '150,000'],
  ].map(([name, content, cause]) => ({ name, content, cause })),
)('a file that is $name is refused with its cause', ({ content, cause }) => {
  expect(t(parseBackup(content))).toContain(cause);
});

test('any name, and any unreadable value, leaves the backup readable', () => {
  const record = recordOf(`south=${encodeURIComponent(`"\\${'['.repeat(36)}`)}&north=ليلى😀`);
  const cyclic = {};
  cyclic.self = cyclic;
  const unreadable = [cyclic, 1n, JSON.parse('['.repeat(40) + ']'.repeat(40)), null];
  const text = writeBackup(
    { games: [record], people: [], unreadable, settings: undefined },
    -1,
  ).join('');
  expect(parseBackup(text).value.games).toEqual([record, ...unreadable.map(() => undefined)]);
});

test('a mutated backup never throws, and never yields an illegal game', () => {
  const edit = fc.tuple(
    fc.nat(TEXT.length),
    fc.nat(2),
    fc.constantFrom('', '0', '7', '-', 's', '"', '[', 'null', '1e9', '.5'),
  );
  const apply = (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut);
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 2 }), (edits) => {
      const backup = parseBackup(edits.reduce(apply, TEXT));
      for (const parsed of backup.ok ? backup.value.games.map(parseRecord) : [backup]) {
        if (parsed.ok)
          expect(checkCells(timelineOf(parsed.value.record).position.cells).ok).toBe(true);
        else expect(parsed.code).toMatch(/^[a-z.-]+$/);
      }
    }),
    { numRuns: 1500 },
  );
});
