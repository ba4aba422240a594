import { expect, test, vi } from 'vitest';
import { seededRandom } from '../../../src/game/random';
import { countPeople, oldPeople } from '../../../src/storage/census';
import { afterLinks } from '../../support/fakes';

test('once the people are counted, a start does not read the library again', async () => {
  const tab = await afterLinks('south=Ann&moves=1');
  const list = vi.spyOn(tab.games, 'list');
  await countPeople(tab);
  await countPeople(tab);
  expect(list).toHaveBeenCalledTimes(1);
});

test('old settings that name nobody become one person with no name', () => {
  const settings = { newGame: { names: [] } };
  const { people, current } = oldPeople([], settings, [], seededRandom(1));
  expect(people).toMatchObject([{ id: current, name: null, here: true }]);
});
