import { expect, test, vi } from 'vitest';
import { countPeople } from '../../../src/storage/census';
import { afterLinks } from '../../support/fakes';

test('once the people are counted, a start does not read the library again', async () => {
  const tab = await afterLinks('south=Ann&moves=1');
  const list = vi.spyOn(tab.games, 'list');
  await countPeople(tab);
  await countPeople(tab);
  expect(list).toHaveBeenCalledTimes(1);
});
