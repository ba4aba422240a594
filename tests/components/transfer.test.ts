import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { t } from 'words:library';
import { inLibraryOrder } from '../../src/features/library/library.svelte';
import { backUp, importBackup } from '../../src/features/library/transfer';
import { FACES } from '../../src/game/people';
import { nameIn } from '../../src/game/record';
import { readFile } from '../../src/platform/share';
import { writeBackup } from '../../src/storage/backup';
import { afterLinks, otherTab, put, storedMoves, testApp } from '../support/fakes';
import { recordOf, WHOLE_GAME } from '../support/games';
import { deviceOf, everybody, start } from '../support/people';
import { fixture } from '../support/vectors';

const TEXT = fixture('backup-format-1.json');
const utf16 = (text) => Buffer.from(text, 'utf16le');
const take = (tab, content) => importBackup(new Blob([content]), tab, () => {});
const recordsOf = async ({ games }) =>
  inLibraryOrder((await games.list()).games).map(({ record }) => record);
const backupOf = async (tab) => JSON.parse(await readFile(await backUp(tab)));

const version = (moves) => recordOf(`id=x&moves=${moves}`);
const holding = (...games) => writeBackup({ games, unreadable: [], people: [] }, 0).join('');

async function withVersions(versions) {
  const tab = testApp();
  await tab.games.saveAll(
    versions.map((moves, i) => ({ key: `k${i}`, record: version(moves), base: null })),
  );
  return tab;
}

describe('merging', () => {
  test.each([
    [[], ['1', '12'], ['1', '12'], [2, 0, 0]],
    [['1'], ['12'], ['12'], [0, 1, 0]],
    [['12'], ['1', '12'], ['12'], [0, 0, 2]],
    [['12'], ['13'], ['12', '13'], [1, 0, 0]],
    [['1'], ['12', '123'], ['12', '123'], [1, 1, 0]],
    [['1'], ['12', '1'], ['1', '12'], [1, 0, 1]],
  ])(
    'saved %j and imported %j leave %j',
    async (saved, imported, left, [added, continued, alreadyThere]) => {
      const tab = await withVersions(saved);
      const report = await take(tab, holding(...imported.map(version)));
      expect(report.value).toEqual({ added, continued, alreadyThere, unreadable: [] });
      expect(await storedMoves(tab)).toEqual(left);
    },
  );

  test('a game that another tab changes during the import is not overwritten', async () => {
    const tab = await withVersions(['1']);
    const other = await otherTab(tab);
    let moved;
    const move = () =>
      (moved ??= other.games.save({ key: 'k0', record: version('13') }, version('1')));
    const report = await importBackup(new Blob([holding(version('12'))]), tab, move);
    expect([report.value, await storedMoves(tab)]).toMatchObject([
      { added: 1, continued: 0 },
      ['12', '13'],
    ]);
  });

  test('an import loses no move, and a second one changes nothing', async () => {
    const versions = fc.array(fc.constantFrom('', '1', '12', '13', '123', '124', '2'), {
      maxLength: 4,
    });
    await fc.assert(
      fc.asyncProperty(versions, versions, async (saved, imported) => {
        const [tab, file] = [await withVersions(saved), holding(...imported.map(version))];
        await take(tab, file);
        const [once, left] = [await recordsOf(tab), await storedMoves(tab)];
        for (const moves of [...saved, ...imported]) {
          expect(left.some((kept) => kept.startsWith(moves))).toBe(true);
        }
        expect((await take(tab, file)).value.alreadyThere).toBe(imported.length);
        expect(await recordsOf(tab)).toEqual(once);
      }),
      { numRuns: 200 },
    );
  });

  test('imported twice at once, a backup adds each game once', async () => {
    const tab = testApp();
    await Promise.all([1, 2].map(() => take(tab, holding(version('1')))));
    expect(await storedMoves(tab)).toEqual(['1']);
  });

  test('an import holds up a reload, and ends if its writes stall', async () => {
    const tab = testApp();
    let stalled = false;
    const stall = () => (tab.storage.hold(), (stalled = true));
    const importing = importBackup(new Blob([TEXT]), tab, stall);
    await expect.poll(() => stalled).toBe(true);
    const [canReload] = await Promise.all([tab.canReload(), tab.clock.advance(2000)]);
    await tab.clock.advance(5000);
    expect([canReload, t(await importing)]).toEqual([false, expect.stringContaining('stopped')]);
  });

  test('an absurd order in a backup does not tie the games that follow', async () => {
    const tab = testApp();
    await take(tab, holding(recordOf('', { order: 1e18 })));
    expect(tab.games.stamp().order).toBeLessThan(tab.games.stamp().order);
  });

  test('a later backup carries a rename, and an earlier one does not undo it', async () => {
    const [from, to] = [deviceOf('Ann'), testApp()];
    start(from, 'table');
    from.game.play(0);
    const earlier = await backUp(from);
    from.people.describe(from.people.current.id, { name: 'Anne' });
    for (const file of [earlier, await backUp(from), earlier]) await take(to, file);
    const [record] = await recordsOf(to);
    expect([everybody(to), nameIn(record, 0, to.people)]).toEqual([['Anne'], 'Anne']);
  });
});

describe('reading a file', () => {
  test.each(
    [
      ['a byte-order mark', `\ufeff${TEXT}`],
      ['CRLF', TEXT.replaceAll('\n', '\r\n')],
      ['tabs', JSON.stringify(JSON.parse(TEXT), null, '\t')],
      ['UTF-16 LE', utf16(`\ufeff${TEXT}`)],
      ['UTF-16 BE', utf16(`\ufeff${TEXT}`).swap16()],
      ['40 MB of blanks', TEXT + ' '.repeat(40e6)],
    ].map(([name, content]) => ({ name, content })),
  )('re-saved with $name, it imports the same', async ({ content }) => {
    const [clean, other] = [testApp(), testApp()];
    expect(await take(other, content)).toEqual(await take(clean, TEXT));
    expect(await recordsOf(other)).toEqual(await recordsOf(clean));
    expect(everybody(other)).toContain('Zoë 😀');
  });

  test.each([
    [
      'in a Western code page',
      new Blob([Buffer.from(holding(recordOf('south=Zoë')), 'latin1')]),
      'Save it as UTF-8',
    ],
    ['a picture', new Blob([new Uint8Array([0x89, 0x50, 0x4e, 0x47])]), 'not JSON'],
    ['too large', { size: 501 * 2 ** 20 }, '500 MB'],
    ['gone', { size: 1 }, 'cannot be read'],
  ])('one that is %s is refused with its cause', async (_, file, cause) => {
    const tab = testApp();
    expect(t(await importBackup(file, tab, () => {}))).toContain(cause);
    expect(await tab.storage.entries('')).toEqual([]);
  });

  test('a name that really holds U+FFFD is no sign of a wrong encoding', async () => {
    expect((await take(testApp(), holding(recordOf('south=%ff')))).value.added).toBe(1);
  });
});

describe('a backup', () => {
  test('moves games, progress and the choices that were made to an empty browser', async () => {
    const from = await afterLinks(WHOLE_GAME, 'south=%3Cb%3E😀&pie=1&moves=2s');
    await from.preferences.change({ theme: 'dark' });
    from.people.finish('lesson', 'laps');
    expect((await backupOf(from)).settings).toEqual({ theme: 'dark' });
    const to = testApp();
    await take(to, await backUp(from));
    expect(await recordsOf(to)).toEqual(await recordsOf(from));
    expect(await backupOf(to)).toMatchObject({
      settings: { theme: 'dark' },
      people: [{ done: ['lesson:laps'] }],
    });
    expect(to.people.hasFinished('lesson', 'laps')).toBe(true);

    await from.preferences.change({ theme: 'light' });
    await take(to, await backUp(from));
    expect(to.preferences.values.theme).toBe('light');
  });

  test.each(['QuotaExceededError', 'UnknownError'])(
    'holds the unsaved game after %s',
    async (fault) => {
      const tab = await afterLinks('moves=1');
      tab.storage.fault = fault;
      tab.game.play(1);
      expect((await backupOf(tab)).games).toMatchObject([{ moves: '12' }]);
      expect(Boolean(tab.notices.banners.backup)).toBe(fault === 'UnknownError');
      expect(t(await take(tab, holding(version('3'))))).toContain('The import stopped');
      tab.storage.fault = null;
      await backUp(tab);
      expect(tab.notices.banners).toEqual({});
    },
  );

  test('holds the game on the board after storage was cleared under it', async () => {
    const tab = await afterLinks('moves=12');
    const keys = (await tab.storage.entries('')).map(([key]) => [key, undefined]);
    await tab.storage.update([], () => keys);
    expect((await backupOf(tab)).games).toMatchObject([{ moves: '12' }]);
    expect((await otherTab(tab)).game.record.moves).toBe('12');
  });

  test('holds what cannot be read', async () => {
    const tab = testApp();
    await put(tab.storage, 'game:bad', { record: { format: 7, secret: 1 } });
    expect(await backupOf(tab)).toMatchObject({
      unreadable: [{ record: { format: 7, secret: 1 } }],
    });
  });
});

test('with more people than faces, everybody in a backup keeps their own', async () => {
  const crowd = deviceOf(...FACES, 'One more');
  const tab = deviceOf('Ann');
  await take(tab, await readFile(await backUp(crowd)));
  const faces = crowd.people.all.map(({ id }) => tab.people.find(id).face);
  expect(faces).toEqual(crowd.people.all.map(({ face }) => face));
});
