import { expect, test } from 'vitest';
import { restore } from '../../../src/storage/restore';
import { afterLinks, settle, storedMoves } from '../../support/fakes';

test('a deleted game comes back beside a version that went another way meanwhile', async () => {
  const tab = await afterLinks('id=x&moves=2');
  const deleted = await tab.games.delete(tab.game.key);
  await settle();
  await tab.visit('#/open?id=x&moves=3');
  await restore(tab.games, deleted);
  expect(await storedMoves(tab)).toEqual(['2', '3']);
});
