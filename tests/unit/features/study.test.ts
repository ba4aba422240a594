import { expect, test } from 'vitest';
import { findSource } from '../../../src/features/study/source';
import { Study } from '../../../src/features/study/study.svelte';
import { afterLinks, otherTab, settle } from '../../support/fakes';

async function studyOf(app, route) {
  const study = new Study(app, await findSource(route, app.game, app));
  study.watch();
  return study;
}

/** One saved study, open in two tabs. */
async function inTwoTabs() {
  const first = await afterLinks();
  const key = await (await studyOf(first, { screen: 'analyse', query: 'moves=23' })).save();
  const second = await otherTab(first);
  const studies = await Promise.all(
    [first, second].map((app) => studyOf(app, { screen: 'replay', key })),
  );
  const notes = async () =>
    (await first.games.list()).games.map(({ record }) => record.notes).sort();
  return { studies, notes, key, games: first.games };
}

test('a saved study follows another tab', async () => {
  const {
    studies: [a, b],
    notes,
  } = await inTwoTabs();
  a.comment('Mine.');
  await settle();
  b.play(3);
  await settle();
  expect(await notes()).toEqual(['1. 2 3 {Mine.} 2. 4']);
});

test('changes made in two tabs at once are both kept', async () => {
  const {
    studies: [a, b],
    notes,
  } = await inTwoTabs();
  a.comment('One.');
  b.comment('Two.');
  await settle();
  b.comment('Three.');
  await settle();
  expect(await notes()).toEqual(['1. 2 3 {One.}', '1. 2 3 {Three.}']);
});

test('a study that is deleted elsewhere is no longer called saved', async () => {
  const { studies, games, key } = await inTwoTabs();
  await games.delete(key);
  await settle();
  expect(studies[1].isSaved).toBe(false);
});

test('a tab takes up a draft that another has worked on', async () => {
  const first = await afterLinks();
  const route = { screen: 'analyse', query: 'moves=23' };
  const [a, b] = [await studyOf(first, route), await studyOf(await otherTab(first), route)];
  a.comment('Mine.');
  await settle();
  await b.refresh();
  expect(b.tree.get('23').comment).toBe('Mine.');
});

test('after a move is taken back, the game is the main line, and the draft’s line is kept', async () => {
  const app = await afterLinks('moves=23');
  const before = await studyOf(app, { screen: 'analyse' });
  before.goTo('2');
  before.play(3);
  app.game.undo();
  app.game.play(3);
  await settle();
  const after = await studyOf(app, { screen: 'analyse' });
  expect([after.mainLine, after.path, after.tree.has('23')]).toEqual(['24', '24', true]);
});
