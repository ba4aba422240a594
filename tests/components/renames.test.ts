import { expect, test } from 'vitest';
import { Library } from '../../src/features/library/library.svelte';
import { backUp, importBackup } from '../../src/features/library/transfer';
import { withRenames } from '../../src/game/renames';
import { planImport } from '../../src/storage/backup';
import { afterLinks, settle } from '../support/fakes';
import { recordOf } from '../support/games';

async function rename(device, from, to) {
  const library = new Library(device);
  await library.load();
  await library.rename(from, to);
}

const namesOn = async ({ games }) =>
  (await games.list()).games.map(({ record }) => record.players[0].name).sort();

async function carry(from, to) {
  await importBackup(await backUp(from), to, () => {});
  await settle();
}

const twoDevices = () =>
  Promise.all([
    afterLinks('id=both&south=Ann&moves=1', 'id=phone&south=Ann'),
    afterLinks('id=both&south=Ann&moves=12', 'id=tablet&south=ann', 'id=other&south=Bo'),
  ]);

test('a backup carries a rename to every game of that person, and to the next new game', async () => {
  const [phone, tablet] = await twoDevices();
  const { preferences } = tablet;
  await preferences.change({ newGame: { ...preferences.values.newGame, names: ['Bo', 'Ann'] } });
  await rename(phone, 'Ann', 'Anna');
  await carry(phone, tablet);
  expect(await namesOn(tablet)).toEqual(['Anna', 'Anna', 'Anna', 'Bo']);
  expect(preferences.values.newGame.names).toEqual(['Bo', 'Anna']);
});

test('a backup from before a rename does not bring the old name back', async () => {
  const [phone, tablet] = await twoDevices();
  await rename(phone, 'Ann', 'Anna');
  await carry(tablet, phone);
  expect(await namesOn(phone)).toEqual(['Anna', 'Anna', 'Anna', 'Bo']);
});

test.each([
  [2, '', 'Anna'],
  [1, '', undefined],
  [2, '&side=0', undefined],
  [2, '&moves=1', 'Ann'],
])('with no time on a rename, revision %i%s gives %s', (revision, side, name) => {
  const saved = [{ key: 'k', record: recordOf(`south=Ann${side}`, { moves: '' }) }];
  const planning = planImport([recordOf(`south=Anna${side}`, { revision })], saved, Math.random);
  planning.next();
  expect(planning.next().value.edits[0]?.record.players[0].name).toBe(name);
});

test('a rename never makes one person of two who played each other', () => {
  const record = recordOf('south=Ann&north=Bo');
  expect(withRenames(record, new Map([['ann', { name: 'bo', renamed: 1 }]]))).toBe(record);
});
