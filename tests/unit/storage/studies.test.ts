import { expect, test } from 'vitest';
import { planImport } from '../../../src/storage/backup';
import { loadDrafts, saveDraft } from '../../../src/storage/drafts';
import { loadInsights, loadReview, saveReview } from '../../../src/storage/reviews';
import { afterLinks, faultyStorage, put } from '../../support/fakes';
import { recordOf } from '../../support/games';

const draftOf = (source) => ({ source, moves: '2', notes: '1. 2', path: '2', order: 1 });
const sourcesIn = async (storage) => (await loadDrafts(storage)).map(({ source }) => source);

test('the latest twenty drafts are kept, and a corrupt one is passed over', async () => {
  const storage = faultyStorage();
  await put(storage, 'drafts', [7, draftOf('old')]);
  expect(await sourcesIn(storage)).toEqual(['old']);
  for (let i = 0; i < 20; i++) await saveDraft(storage, `d${i}`, draftOf(`d${i}`));
  await saveDraft(storage, 'd18', null);
  const sources = await sourcesIn(storage);
  expect([sources.length, sources[0], sources[1]]).toEqual([19, 'd19', 'd17']);
});

test('a draft that storage refuses lasts for the visit, and the later of two stands', async () => {
  const storage = faultyStorage();
  await Promise.all([saveDraft(storage, 'b', draftOf('b')), saveDraft(storage, 'b', null)]);
  expect(await sourcesIn(storage)).toEqual([]);
  storage.fault = 'UnknownError';
  expect([await saveDraft(storage, 'a', draftOf('a')), await sourcesIn(storage)]).toEqual([
    false,
    ['a'],
  ]);
});

test('a review goes with its game, and one that cannot be read is no review', async () => {
  const { storage, games, game } = await afterLinks('moves=1');
  const { key } = game;
  const [found, summary] = [
    { moves: '1', analyses: [undefined, []] },
    { moves: '1', accuracy: [90, null], faults: [] },
  ];
  await saveReview(storage, key, found, summary);
  await put(storage, 'insight:junk', 1);
  expect([await loadReview(storage, key), [...(await loadInsights(storage))]]).toEqual([
    found,
    [[key, summary]],
  ]);
  await games.delete(key);
  expect([await loadReview(storage, key), (await loadInsights(storage)).size]).toEqual([
    undefined,
    0,
  ]);
  storage.fault = 'UnknownError';
  await saveReview(storage, key, found);
  expect([await loadReview(storage, key), (await loadInsights(storage)).size]).toEqual([
    undefined,
    0,
  ]);
});

test.each([
  ['1. 2', 0],
  ['1. 2 {Later work.}', 1],
])('a study in a backup with the notes “%s” adds %i', (notes, added) => {
  const study = (text) => recordOf('moves=2', { kind: 'study', notes: text });
  const planning = planImport([study(notes)], [{ key: 'k', record: study('1. 2') }], Math.random);
  planning.next();
  expect(planning.next().value.edits.filter(({ base }) => !base)).toHaveLength(added);
});

test.each([
  [['d0'], 'd1'],
  [Array.from({ length: 20 }, (_, i) => `d${i}`), 'd0'],
])('a plain draft gives way before one with a comment: %#', async (annotated, dropped) => {
  const storage = faultyStorage();
  for (let i = 0; i <= 20; i++) {
    const draft = draftOf(`d${i}`);
    if (annotated.includes(draft.source)) draft.notes += ' {Work.}';
    await saveDraft(storage, draft.source, draft);
  }
  const sources = await sourcesIn(storage);
  expect([sources.length, sources.includes(dropped)]).toEqual([20, false]);
});
