import { describe, expect, test } from 'vitest';
import { backUp, exportResults, importBackup } from '../../src/features/library/transfer';
import { openStudy } from '../../src/features/share/open-study';
import { findSource } from '../../src/features/study/source';
import { Study } from '../../src/features/study/study.svelte';
import { readNotes } from '../../src/game/notes';
import { DEFAULT_GAME } from '../../src/game/record';
import { writeText } from '../../src/game/text/write';
import { carryOverDrafts } from '../../src/storage/drafts';
import { restore } from '../../src/storage/restore';
import { afterLinks, otherTab, put, settle, testApp } from '../support/fakes';
import { gameOf, recordOf } from '../support/games';

async function studyOf(tab, route = { screen: 'analyse' }) {
  await settle();
  const study = new Study(tab, await findSource(route, tab.store, tab));
  study.watch();
  return study;
}

const link = (query) => ({ screen: 'analyse', query });
const replay = ({ key }) => ({ screen: 'replay', key });
const textOf = (study) => writeText(study.game, study.notebook.page).split('\n\n')[1].trim();

/** What a fresh start finds in storage. */
async function notesIn(tab) {
  await settle();
  return (await (await otherTab(tab)).games.list()).games.map(({ record }) => record.notes).sort();
}

/** Opens a game and its notes as a pasted text does. */
async function pasted(tab, query, notes) {
  const game = gameOf(query);
  await openStudy({ ...tab, router: { go() {} } }, game, readNotes(game, notes));
  return studyOf(tab);
}

/** One saved study, open in two tabs. */
async function inTwoTabs() {
  const first = await afterLinks();
  const a = await studyOf(first, link('moves=23'));
  a.save();
  await settle();
  const second = await otherTab(first);
  return { first, second, a, b: await studyOf(second, replay(a.notebook)) };
}

describe('what is written is kept', () => {
  test('a comment on a saved game outlasts any number of others, and all are in the backup', async () => {
    const tab = await afterLinks('moves=23&resigned=0');
    tab.store.claim(tab.game);
    await settle();
    const { record } = tab.game;
    (await studyOf(tab)).comment('First.');
    for (let i = 1; i <= 25; i++)
      (await studyOf(tab, link(`board=${i},1,0,1,1,0`))).comment(`${i}`);

    const elsewhere = testApp();
    await importBackup(await backUp(tab), elsewhere, () => {});
    const { games } = await elsewhere.games.list();
    expect(games).toHaveLength(26);
    expect(games.at(-1).record).toEqual({ ...record, revision: 3, notes: '1. 2 3 {First.}' });
    expect((await (await exportResults(tab)).text()).trim().split('\n')).toHaveLength(2);
  });

  test('typing joins the notes at a pause, and what a closed page had typed is found again', async () => {
    const tab = await afterLinks('moves=23');
    const study = await studyOf(tab);
    for (const text of ['A', 'An', 'An idea']) study.type(text);
    expect(await notesIn(tab)).toEqual(['1. 2 3 {A}']);
    await tab.clock.advance(600);
    expect([await notesIn(tab), await tab.storage.entries('typing:')]).toEqual([
      ['1. 2 3 {An idea}'],
      [],
    ]);

    study.type('An idea, cut short');
    await studyOf(await otherTab(tab));
    expect(await notesIn(tab)).toEqual(['1. 2 3 {An idea, cut short}']);
  });

  test('typing keeps what another tab wrote on that position meanwhile', async () => {
    const { first, a, b } = await inTwoTabs();
    for (const text of ['M', 'Mine.']) a.type(text);
    await settle();
    b.comment('Theirs.');
    await settle();
    a.keepTyped();
    expect(await notesIn(first)).toEqual(['1. 2 3 {Mine.\nTheirs.}']);
  });

  test('a comment made while storage is full holds up an update, and a retry writes it', async () => {
    const tab = await afterLinks();
    const study = await studyOf(tab, link('moves=4'));
    tab.storage.fault = 'QuotaExceededError';
    study.comment('Mine.');
    await settle();
    expect([tab.games.trouble, await tab.canReload()]).toEqual(['full', false]);
    tab.storage.fault = null;
    await tab.app.retryStorage();
    expect([tab.games.trouble, await notesIn(tab)]).toEqual([null, ['1. 4 {Mine.}']]);
  });

  test.each([
    ['a move', ({ game }) => game.play(1), '1. 2 {Mine.}'],
    ['a new game', ({ store }) => store.start(DEFAULT_GAME), '1. 2 {Mine.}'],
  ])('a comment that storage has not taken survives %s', async (_, act, kept) => {
    const tab = await afterLinks('moves=2');
    const study = await studyOf(tab);
    tab.storage.fault = 'QuotaExceededError';
    study.comment('Mine.');
    act(tab);
    await settle();
    tab.storage.fault = null;
    await tab.app.retryStorage();
    expect(await notesIn(tab)).toContain(kept);
  });

  test.each([null, 'QuotaExceededError'])(
    'a game with a comment and no move is not discarded, with storage fault %s',
    async (fault) => {
      const tab = await afterLinks('stones=4');
      const study = await studyOf(tab);
      tab.storage.fault = fault;
      study.comment('A plan.');
      await settle();
      tab.store.start(DEFAULT_GAME);
      await settle();
      tab.storage.fault = null;
      await tab.app.retryStorage();
      expect(await notesIn(tab)).toEqual(['', '{A plan.}']);
    },
  );

  test('notes past the limit of a pasted text open whole', async () => {
    const tab = await afterLinks();
    const study = await pasted(tab, 'moves=23', `1. 2 {${'a'.repeat(999_000)}} 3`);
    study.comment('b'.repeat(1500));
    const { tree } = await studyOf(await otherTab(tab), replay(study.notebook));
    expect(['2', '23'].map((path) => tree.get(path).comment.length)).toEqual([999_000, 1500]);
  });

  test('Discard keeps what the author wrote, and can be undone', async () => {
    const tab = await afterLinks();
    const study = await pasted(tab, 'moves=23', '1. 2 {Theirs.} 3 (1... 4)');
    expect(study.notebook.isChanged).toBe(false);
    study.comment('Mine.');
    study.discard();
    expect(textOf(study)).toBe('1. 2 {Theirs.} 3 (1... 4)');
    tab.notices.banners.study.action.run();
    expect(textOf(study)).toBe('1. 2 {Theirs.} 3 {Mine.} (1... 4)');
  });

  test('Discard keeps the lines of an earlier visit, and what another tab has written', async () => {
    const first = await afterLinks('moves=23');
    (await studyOf(first)).follow('24');
    const [a, b] = [await studyOf(first), await studyOf(await otherTab(first))];
    expect(a.notebook.isChanged).toBe(false);
    a.follow('25');
    await settle();
    b.comment('Theirs.', '2');
    await settle();
    a.discard();
    expect(await notesIn(first)).toEqual(['1. 2 {Theirs.} 3 (1... 4)']);
  });

  test.each([
    ['its main line', '2', 2],
    ['a variation', '24', 1],
  ])('a text is opened whole again after %s was deleted', async (_, path, studies) => {
    const [tab, text] = [await afterLinks(), '1. 2 {Theirs.} 3 (1... 4 {More.})'];
    const study = await pasted(tab, 'moves=23', text);
    study.goTo(path);
    study.prune();
    expect([textOf(await pasted(tab, 'moves=23', text)), (await notesIn(tab)).length]).toEqual([
      text,
      studies,
    ]);
  });

  test('a study with a new main line has an address of its own, and leaves its link alone', async () => {
    const tab = await afterLinks();
    const study = await studyOf(tab, link('moves=23'));
    study.comment('Mine.');
    study.follow('24');
    study.promote();
    expect(tab.history.hash()).toBe(`#/games/${study.notebook.key}`);
    expect((await studyOf(tab, link('moves=23'))).path).toBe('23');
  });

  test('the version of a fork that is kept has the notes of both', async () => {
    const tab = await afterLinks('id=x&side=0&moves=23');
    (await studyOf(tab)).comment('Mine.');
    await tab.visit('#/open?id=x&side=0&moves=24');
    tab.store.keepVersion(tab.store.current, (await tab.games.withId('x')).games);
    expect(textOf(await studyOf(tab))).toBe('1. 2 4 (1... 3 {Mine.})');
  });

  test('notes on a copy go to the original when Redo returns to that', async () => {
    const tab = await afterLinks('board=0,1,0,1,1,0&moves=2');
    tab.game.undo();
    (await studyOf(tab)).comment('Mine.');
    await settle();
    tab.game.redo();
    expect(await notesIn(tab)).toEqual(['{Mine.}']);
  });

  test('the same text opens the same study, with what was added to it', async () => {
    const tab = await afterLinks();
    (await pasted(tab, 'moves=23', '')).comment('Mine.');
    expect(textOf(await pasted(tab, 'moves=23', ''))).toBe('1. 2 3 {Mine.}');
    expect(await notesIn(tab)).toHaveLength(1);
  });

  test('deletes are undone one by one, whatever is done in between', async () => {
    const tab = await afterLinks();
    const study = await pasted(tab, 'moves=234', '1. 2 3 {Three.} (1... 5) 2. 4 {Four.}');
    study.prune();
    study.prune();
    study.goTo('25');
    study.comment('Five.');
    tab.notices.banners.study.action.run();
    tab.notices.banners.study.action.run();
    expect(textOf(study)).toBe('1. 2 3 {Three.} (1... 5 {Five.}) 2. 4 {Four.}');
    expect(tab.notices.banners.study).toBeUndefined();
  });

  test('a position that was only looked at is no game, and still survives a reload', async () => {
    const tab = await afterLinks();
    (await studyOf(tab, link('moves=2'))).play(2);
    const again = await studyOf(await otherTab(tab));
    expect([again.path, await notesIn(tab)]).toEqual(['23', []]);
  });

  test('an older backup adds its notes once, and takes none away', async () => {
    const tab = await afterLinks('moves=2&id=x');
    (await studyOf(tab)).comment('Old.');
    await settle();
    const backup = await backUp(tab);
    const elsewhere = await afterLinks('moves=23&id=x');
    (await studyOf(elsewhere)).comment('New.');
    const reports = [];
    for (let i = 0; i < 2; i++)
      reports.push((await importBackup(backup, elsewhere, () => {})).value);
    expect(reports).toMatchObject([{ continued: 1 }, { alreadyThere: 1 }]);
    expect(await notesIn(elsewhere)).toEqual(['1. 2 {Old.} 3 {New.}']);
  });

  test('a friend’s next link keeps my notes, and no link changes a study', async () => {
    const tab = await afterLinks('moves=2&side=0&id=x');
    (await studyOf(tab)).comment('Mine.');
    await tab.visit('#/open?moves=23&side=0&id=x');
    expect(tab.game.record).toMatchObject({ moves: '23', notes: '1. 2 {Mine.}' });
    const { record } = (await pasted(tab, 'moves=4', '')).notebook;
    await tab.visit(`#/open?moves=45&id=${record.id}`);
    const { games } = await tab.games.withId(record.id);
    expect(games.map(({ record }) => record.moves).sort()).toEqual(['4', '45']);
  });
});

describe('two tabs', () => {
  test('one follows the other', async () => {
    const { first, a, b } = await inTwoTabs();
    a.comment('Mine.');
    await settle();
    b.play(3);
    expect(await notesIn(first)).toEqual(['1. 2 3 {Mine.} (1... 3 2. 4)']);
  });

  test('comments made in both at once are both kept, in one study', async () => {
    const { first, a, b } = await inTwoTabs();
    a.comment('One.');
    b.comment('Two.');
    expect(await notesIn(first)).toEqual(['1. 2 3 {Two.\nOne.}']);
    expect([textOf(a), textOf(b)]).toEqual(Array(2).fill('1. 2 3 {Two.\nOne.}'));
  });

  test.each([
    ['before', true],
    ['after', false],
  ])('a comment is shown when the other tab restores the study %s it', async (_, isFirst) => {
    const { first, second, a } = await inTwoTabs();
    const deleted = await second.games.delete(a.notebook.key);
    await settle();
    expect(a.notebook.isSaved).toBe(false);
    if (isFirst) await restore(second.games, deleted);
    await settle();
    a.comment('Mine.');
    await settle();
    if (!isFirst) await restore(second.games, deleted);
    expect(await notesIn(first)).toEqual(['1. 2 3 {Mine.}']);
  });

  test('a tab that slept through a delete keeps its comment, and then catches up', async () => {
    const { first, second, a, b } = await inTwoTabs();
    first.tabs.asleep = true;
    b.comment('Theirs.', '2');
    await settle();
    const deleted = await second.games.delete(a.notebook.key);
    a.comment('Mine.');
    await settle();
    await restore(second.games, deleted);
    await first.games.wake();
    await settle();
    expect(textOf(a)).toBe('1. 2 {Theirs.} 3 {Mine.}');
  });

  test('a tab that slept through a delete does not undo it by trying a move', async () => {
    const { first, second, a } = await inTwoTabs();
    a.comment('Old.');
    await settle();
    first.tabs.asleep = true;
    await second.games.delete(a.notebook.key);
    a.play(3);
    expect(await notesIn(second)).toEqual([]);
  });

  test('a position takes up the study that the other tab has made of it', async () => {
    const first = await afterLinks();
    const a = await studyOf(first, link('moves=23'));
    const b = await studyOf(await otherTab(first), link('moves=23'));
    b.play(3);
    a.comment('Mine.');
    await settle();
    b.comment('Too.', '2');
    expect([b.path, await notesIn(first)]).toEqual(['23', ['1. 2 {Too.} 3 {Mine.}']]);
  });
});

describe('looking never changes a game', () => {
  test.each([
    ['resigned', 'moves=23&resigned=0', 0],
    ['unfinished', 'moves=23', null],
  ])('moves tried after the end of a %s game are a variation', async (_, query, resigned) => {
    const tab = await afterLinks(query);
    for (const study of [await studyOf(tab), await studyOf(tab, link(query))]) {
      study.play(3);
      study.follow('2345', 1);
      expect([study.game.moves, study.game.forfeit?.loser ?? null]).toEqual(['23', resigned]);
      expect(textOf(study)).toBe('1. 2 3 (1... 3 2. 4 5)');
    }
    expect(tab.game.record).toMatchObject({
      moves: '23',
      forfeit: resigned === null ? null : { loser: resigned },
    });
  });

  test('a played game’s moves are neither promoted over nor deleted, but a copy’s are', async () => {
    const tab = await afterLinks('moves=23');
    const study = await studyOf(tab);
    study.prune();
    study.follow('24');
    study.promote();
    expect(textOf(study)).toBe('1. 2 3 (1... 4)');

    const copy = await studyOf(tab, replay({ key: study.notebook.saveCopy() }));
    copy.goTo('24');
    copy.promote();
    expect([textOf(copy), tab.game.record.moves]).toEqual(['1. 2 4 (1... 3)', '23']);
  });

  test('on a bare position the first line tried is the main one, after a reload too', async () => {
    const tab = await afterLinks();
    const study = await studyOf(tab, link(''));
    study.follow('23');
    study.save();
    const again = await studyOf(await otherTab(tab), replay(study.notebook));
    again.follow('234');
    expect(textOf(again)).toBe('1. 2 3 2. 4');
  });

  test('after a move is taken back, the game is the main line, and its notes stay', async () => {
    const tab = await afterLinks('moves=23');
    (await studyOf(tab)).comment('Regretted.');
    await settle();
    tab.game.undo();
    tab.game.play(3);
    const after = await studyOf(tab);
    expect([after.path, textOf(after)]).toEqual(['24', '1. 2 4 (1... 3 {Regretted.})']);
  });
});

describe('released drafts', () => {
  const draft = (source, notes, query) => ({
    source,
    query,
    moves: '2',
    notes,
    path: '2',
    order: 5,
  });

  test.each([
    ['on a saved game', draft('x', '1. 2 {Mine.} 3'), [['2', '1. 2 {Mine.} (1. 2 3)']]],
    [
      'on another version of it',
      { ...draft('x', '1. 4 {A}'), moves: '4' },
      [['2', '1. 2 (1. 4 {A})']],
    ],
    ['on a link to it', draft('x', '1. 2 {A}', 'moves=2&id=x'), [['2', '1. 2 {A}']]],
    [
      'of a pasted game',
      draft('p', '1. 2', 'moves=2&id=p'),
      [
        ['2', ''],
        ['2', ''],
      ],
    ],
    [
      'with a new main line',
      draft('moves=2', '1. 4 (1. 2)', 'moves=2'),
      [
        ['4', '1. 4 (1. 2)'],
        ['2', ''],
      ],
    ],
    ['only looked at', draft('moves=2', '1. 2 3', 'moves=2'), [['2', '']]],
  ])('a draft %s is carried over', async (_, stored, expected) => {
    const { storage, tabs } = testApp();
    await put(storage, 'game:k', { record: recordOf('moves=2&id=x') });
    await put(storage, 'drafts', [stored]);
    const tab = await otherTab({ storage, tabs });
    const { games } = await tab.games.list();
    expect(games.map(({ record }) => [record.moves, record.notes])).toEqual(expected);
    expect(await storage.get('drafts')).toBeUndefined();
    if (stored.notes.startsWith('1. 2') && stored.query)
      expect((await studyOf(tab)).path).toBe('2');
  });

  test('a draft whose game is gone and which has no words leaves nothing', async () => {
    const { storage, games } = testApp();
    await put(storage, 'drafts', [draft('gone', '1. 2 (1. 3)')]);
    await carryOverDrafts(storage, games);
    expect([(await games.list()).games, await storage.get('drafts')]).toEqual([[], undefined]);
  });

  test('a draft waits while its game cannot be read', async () => {
    const { storage } = testApp();
    const drafts = [draft('x', '1. 2 {A}')];
    await put(storage, 'drafts', drafts);
    const games = { withId: async () => ({ games: [], failed: true }) };
    await expect(carryOverDrafts(storage, games)).rejects.toThrow('cannot be read');
    expect(await storage.get('drafts')).toEqual(drafts);
  });

  test('a draft that an old tab writes meanwhile is left for the next start', async () => {
    const { storage, games } = testApp();
    const [early, late] = ['A', 'B'].map((words) => draft('gone', `1. 2 {${words}}`));
    await put(storage, 'drafts', [early]);
    const stop = games.watch(() => put(storage, 'drafts', [late, early]));
    await carryOverDrafts(storage, games);
    stop();
    expect(await storage.get('drafts')).toEqual([late]);
  });

  test('drafts wait while storage is full, and one whose game is gone keeps its words', async () => {
    const { storage, tabs } = testApp();
    const [orphan, kept] = [draft('gone', '1. 2 {A}'), draft('p', '1. 2 {B}', 'moves=2&id=p')];
    await put(storage, 'drafts', [orphan, kept]);
    storage.fault = 'QuotaExceededError';
    await otherTab({ storage, tabs }, { storage });
    expect(await storage.get('drafts')).toEqual([orphan, kept]);
    expect(await notesIn({ storage, tabs })).toEqual(['1. 2 {B}', '{1. 2 {A\\}}']);
    expect(await storage.get('drafts')).toBeUndefined();
  });
});
