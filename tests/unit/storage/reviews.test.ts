import { expect, test } from 'vitest';
import { loadInsights, loadReview, saveReview } from '../../../src/storage/reviews';
import { afterLinks, put } from '../../support/fakes';

const value = { value: 2, proven: true, least: 2, most: 2, published: false, line: [0] };
const insight = { moves: '1', isWhole: true, accuracy: [90, null], faults: [] };

async function withReviewOfFormat1(query) {
  const { storage, game } = await afterLinks(`${query}&moves=1`);
  const analysis = { depth: 9, moves: [{ ...value, pit: 0, decides: false }] };
  await put(storage, `review:${game.key}`, { moves: '1', analyses: [[analysis]] });
  await put(storage, `insight:${game.key}`, insight);
  const read = async () => [
    await loadReview(storage, game.key),
    (await loadInsights(storage)).get(game.key),
  ];
  return { storage, key: game.key, read };
}

const found = {
  moves: '1',
  analyses: [[{ depth: 9, provesMargins: true, choices: [{ ...value, choice: 0 }] }]],
};

test('a review of format 1 still serves a game that is played out, with no swap', async () => {
  const { read } = await withReviewOfFormat1('rule=capture-opposite');
  expect(await read()).toEqual([found, insight]);
});

test.each(['pie=1', 'rule=capture-opposite.majority'])(
  'with %s, one of format 1 is passed over until it is worked out again',
  async (query) => {
    const { storage, key, read } = await withReviewOfFormat1(query);
    expect(await read()).toEqual([undefined, undefined]);
    await saveReview(storage, key, found, insight);
    expect(await read()).toEqual([found, insight]);
  },
);

test('one whose game cannot be read, or of a later format, is passed over', async () => {
  const { storage, key, read } = await withReviewOfFormat1('stones=4');
  await put(storage, `insight:${key}`, { ...insight, format: 3 });
  storage.get = (name) =>
    name.startsWith('game:') ? Promise.reject(new Error()) : storage.inner.get(name);
  expect(await read()).toEqual([undefined, undefined]);
});
