import fc from 'fast-check';
import { expect, test } from 'vitest';
import { timelineOf } from '../../../src/game/record';
import { readBackup, writeBackup } from '../../../src/storage/backup';
import { parseRecord } from '../../../src/storage/record-schema';
import { recordOf } from '../../support/games';
import { fixture } from '../../support/vectors';

const TEXT = fixture('backup-format-1.json');
const FROZEN = JSON.parse(TEXT);
const read = (content) => readBackup(new Blob([content]));
const utf16 = (text) => Buffer.from(text, 'utf16le');
const withFields = (fields) => JSON.stringify({ ...FROZEN, ...fields });

test('a backup of format 1 opens whole', async () => {
  const { games, settings, progress } = (await read(TEXT)).value;
  expect(games.slice(0, 3).map((game) => parseRecord(game).value.record)).toEqual(FROZEN.games);
  expect([games[3], settings, progress]).toEqual([
    { format: 99 },
    FROZEN.settings,
    FROZEN.progress,
  ]);
});

test.each([
  ['a byte-order mark', `\ufeff${TEXT}`],
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['tabs', JSON.stringify(FROZEN, null, '\t')],
  ['UTF-16 LE', utf16(`\ufeff${TEXT}`)],
  ['UTF-16 BE', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-16 LE with no mark', utf16(TEXT)],
  ['UTF-16 BE with no mark', utf16(TEXT).swap16()],
])('re-saved with %s, it reads the same', async (_, content) => {
  expect(await read(content)).toEqual(await read(TEXT));
});

test.each(
  [
    ['empty', ' \n', 'empty'],
    ['truncated', TEXT.slice(0, 700), 'cut short'],
    ['cut inside a character', Buffer.from('{"a":"😀').subarray(0, -1), 'cut short'],
    ['a picture', new Uint8Array([0x89, 0x50, 0x4e, 0x47]), 'UTF-8 or UTF-16'],
    ['a table', 'a,b\n1,2', 'not JSON'],
    ['foreign', '{"games":[]}', 'not a Kalah backup'],
    ['deeply nested', '['.repeat(1e6), '32 levels'],
    ['oversized', new Uint8Array(32 * 2 ** 20 + 1), '32 MB'],
    ['newer', withFields({ format: 2 }), 'format 2'],
    ['without games', withFields({ games: {} }), '“games”'],
    ['full of junk', withFields({ games: Array(150_001).fill(0) }), '150,000'],
  ].map(([name, content, cause]) => ({ name, content, cause })),
)('a file that is $name is refused with its cause', async ({ content, cause }) => {
  expect((await read(content)).message).toContain(cause);
});

test('any name, and any unreadable value, leaves the backup readable', async () => {
  const record = recordOf(`south=${encodeURIComponent(`"\\${'['.repeat(36)}`)}&north=ليلى😀`);
  const cyclic = {};
  cyclic.self = cyclic;
  const values = [cyclic, 1n, JSON.parse('['.repeat(40) + ']'.repeat(40)), null];
  const text = writeBackup(
    { games: [{ record }], unreadable: values.map((value) => ({ value })) },
    {},
    0,
  );
  expect((await read(text)).value.games).toEqual([record, ...values.map(() => undefined)]);
});

test('a mutated backup never throws, and never yields an illegal game', async () => {
  const edit = fc.tuple(
    fc.nat(TEXT.length),
    fc.nat(2),
    fc.constantFrom('', '0', '7', '-', 's', '"', '[', 'null', '1e9', '.5'),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { maxLength: 2 }), async (edits) => {
      const backup = await read(
        edits.reduce(
          (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut),
          TEXT,
        ),
      );
      for (const parsed of backup.ok ? backup.value.games.map(parseRecord) : [backup]) {
        if (parsed.ok)
          expect(
            timelineOf(parsed.value.record).position.cells.every(
              (count) => Number.isInteger(count) && count >= 0,
            ),
          ).toBe(true);
        else expect(parsed.message).toMatch(/\.$/);
      }
    }),
    { numRuns: 1500 },
  );
});
