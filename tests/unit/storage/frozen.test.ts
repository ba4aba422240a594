import { expect, test } from 'vitest';
import { findSource } from '../../../src/features/study/source';
import { Study } from '../../../src/features/study/study.svelte';
import { unwrap } from '../../../src/game/result';
import { writeText } from '../../../src/game/text/write';
import { loadInsights, loadReview } from '../../../src/storage/reviews';
import { loadRooms } from '../../../src/storage/rooms';
import { loadSolving } from '../../../src/storage/solving';
import { testApp } from '../../support/fakes';
import { fixture } from '../../support/vectors';
import { readText } from '../../support/texts';

/** The app, started on a copy of a real database, with every game checked against what is stored. */
async function openedWhole(name) {
  const { entries, links } = JSON.parse(fixture(name));
  const tab = testApp();
  await tab.storage.update([], () => entries);
  await tab.app.load();

  const stored = entries.filter(([key]) => key.startsWith('game:'));
  const { games, unreadable } = await tab.games.list();
  const essence = ({ id, rules, start, moves, near, createdAt }) => ({
    id,
    rules,
    start,
    moves,
    near,
    createdAt,
  });
  expect(unreadable).toEqual([]);
  const keys = stored.map(([key]) => key.replace('game:', ''));
  const known = games.filter(({ key }) => keys.includes(key));
  expect(known.map(({ record }) => essence(record))).toEqual(
    stored.map(([, { record }]) => essence(record)),
  );
  expect(tab.game.record).toMatchObject({ id: 'far', moves: '23', near: 1 });

  const friend = testApp();
  await friend.visit(links[0]);
  expect(friend.game.record).toMatchObject({
    id: 'far',
    moves: '23',
    near: 0,
    players: [{}, { kind: 'friend' }],
  });
  return { ...tab, listed: games };
}

test('a database and a link made by release 209f905 open whole', async () => {
  const { preferences, people, listed } = await openedWhole('database-format-1.json');
  expect([preferences.choices, people.current.done]).toEqual([{ theme: 'dark' }, ['lesson:laps']]);
  expect(listed.at(-1).record.players.map(({ name }) => name)).toEqual(['Ann', 'Zoë']);
});

test('a database of format 2 opens whole, with its study, draft and review', async () => {
  const tab = await openedWhole('database-format-2.json');
  expect(tab.preferences.choices).toEqual({ set: 'slate', language: 'tr' });

  const treeAt = async (route) => new Study(tab, await findSource(route, tab.store, tab)).tree;
  const [{ record: carried }, { key }] = tab.listed.filter(({ record }) => record.kind === 'study');
  expect([carried.notes, await tab.storage.get('drafts')]).toEqual(['1. 4 {A draft.}', undefined]);
  const study = await treeAt({ screen: 'replay', key });
  expect([study.get('').comment, study.get('2').next]).toEqual(['A study', '34']);
  expect((await treeAt({ screen: 'analyse', query: 'moves=4' })).get('4').comment).toBe('A draft.');

  const [[reviewed, insight]] = await loadInsights(tab.storage);
  expect([insight.faults.length, (await loadReview(tab.storage, reviewed)).moves]).toEqual([
    1,
    '3',
  ]);
});

test('a database of format 3 opens whole, with its people, study, review, board and choice of links', async () => {
  const tab = await openedWhole('database-format-3.json');
  expect(tab.people.all).toMatchObject([
    { face: 'fox', next: { opponent: 'pea', seat: 1 } },
    { name: 'Zoë', child: true, usual: { rules: { pits: 4 } } },
    { ownName: 'Ann', here: false },
  ]);
  expect(tab.listed.map(({ record }) => record.notes)).toContain('1. 2 {A study}');
  const [[reviewed, { accuracy }]] = await loadInsights(tab.storage);
  expect([accuracy, (await loadReview(tab.storage, reviewed)).moves]).toEqual([[70, null], '46']);
  expect(await loadSolving(tab.storage)).toMatchObject({ moves: '3', draft: { hasStores: true } });
  const rooms = await loadRooms(tab.storage, tab.game.record.updatedAt);
  expect(Object.values(rooms)).toMatchObject([{ agreed: false }]);
});

test('game text is read, and written again the same', () => {
  const text = fixture('text-format-1.txt');
  const { game, notes } = unwrap(readText(text));
  expect([game.moves, game.players[0].name, notes.tree.has('3s')]).toEqual([
    '123',
    'Zoë "Z"',
    true,
  ]);
  expect(writeText(game, notes)).toBe(text);
});
