import { cleanup, screen } from '@testing-library/svelte';
import { expect, test } from 'vitest';
import { dailyPuzzle } from '../../src/features/learn/puzzles';
import { backUp, importBackup } from '../../src/features/library/transfer';
import { manualEngine } from '../support/engine';
import { afterLinks, settle, testApp } from '../support/fakes';
import { WHOLE_GAME } from '../support/games';
import {
  caption,
  cell,
  counts,
  eventually,
  find,
  findText,
  openApp,
  press,
  user,
} from '../support/screen';

/** South's pit 1 wins this from its even start. */
const WINNABLE = 'pits=2&stones=1&rule=capture-opposite';
const tallies = () =>
  screen.getAllByRole('img', { name: /^Score/ }).map(({ ariaLabel }) => ariaLabel);

async function resign(name = 'Resign') {
  await press('Menu');
  await press('Resign');
  await press(name);
}

/** Opens the terms of a game between the current person, named Ann, and a guest. */
async function changeTerms({ people }) {
  people.describe(people.current.id, { name: 'Ann' });
  await press(/^Together/);
  await press('Change');
}

const waysOn = () =>
  [...document.querySelectorAll('section .button')].map(({ textContent }) => textContent.trim());

async function winAgainst(level) {
  const context = await openApp(`#/open?${WINNABLE}&computer=1:${level}`);
  context.preferences.systemReducesMotion = false;
  for (const pit of [1, 0]) context.game.play(pit);
  await context.clock.advance(9000);
  return context;
}

test('a win is cheered, earns its mark, and the next opponent is remembered', async () => {
  const { heard, storage } = await winAgainst(2);
  await find('heading', 'You win!');
  await findText(/You beat Chili moving first/);
  expect([heard.at(-1), document.querySelector('.won').closest('[data-cell]')]).toEqual([
    'win',
    cell(2),
  ]);

  cleanup();
  const again = await openApp('#/play', { storage });
  const offered = (await find('button', /^Next: /)).textContent.trim();
  expect(waysOn()).toEqual([offered, 'Rematch', 'Review']);
  expect(again.heard).toEqual([]);
  await press('Home', 'link');
  await find('heading', /^(Pumpkin|Dandelion|Cactus|Clover|Bramble)$/);
  await press('Change', 'link');
  await find('button', /^Chili .*Won 1 · drawn 0 · lost 0 .*Beaten moving first$/);
});

test('coming back offers games that wait, and today’s puzzle', async () => {
  const { storage, clock } = await afterLinks(
    'side=1&moves=2',
    'side=0&moves=2',
    `${WHOLE_GAME}&side=1`,
  );
  await openApp('', { storage });
  await find('button', /has moved/);
  await press(/^Puzzle/, 'link');
  await eventually(() => expect(counts()).toBe(dailyPuzzle(clock.now()).board));
});

test('playing out a position against another opponent does not move me there', async () => {
  const { people } = await openApp('#/open?computer=1:6&board=1,2,20,2,1,18&resigned=0');
  await press('Rematch');
  expect(people.current.next).toBeNull();
});

test('a loss is quiet, and offers the review and an easier opponent', async () => {
  const { game, heard } = await openApp('#/open?computer=1:1&moves=1', { engine: manualEngine() });
  await resign();
  await find('heading', 'Sprout wins');
  await findText(/^The review finds/);
  expect(document.querySelector('.ring.won')).toBeNull();
  await eventually(() => expect(waysOn()).toEqual(['Next: Pip', 'Review', 'Rematch']));
  await press('Next: Pip');
  expect([heard, game.record]).toMatchObject([
    [],
    { players: [{ opponent: 'pip' }, {}], match: null },
  ]);

  await resign();
  await press('Rematch');
  expect(tallies()).toEqual(['Score: 1', 'Score: 0']);
  await resign();
  await press('Try a head start of 3 stones');
  expect(cell(13).dataset.count).toBe('3');
});

test('a match that was left between two games goes on from the library, at its last one', async () => {
  await changeTerms(await openApp());
  await press('Best of 3', 'radio');
  await press('Start game');
  await resign('Ann resigns');
  await press('Next game');
  await resign('Guest resigns');
  await press('Home', 'link');
  await press('Play');
  await press('Home', 'link');
  await press('Games', 'link');
  await findText('3 games');
  await user.click(screen.getByRole('button', { name: / v /, description: /The match goes on/ }));
  await findText('Level at 1–\u20601, best of 3');
});

test('a match with a head start survives a restart and a backup, and has a winner', async () => {
  const first = await openApp();
  await changeTerms(first);
  await press('Best of 3', 'radio');
  await user.selectOptions(screen.getByLabelText('Head start for'), 'Guest');
  await user.selectOptions(screen.getByLabelText('Stones'), '5');
  await press('Start game');
  await resign('Ann resigns');
  await findText('Guest had a head start of 5 stones.');
  await findText('Guest leads 1–\u20600, best of 3');
  await press('Next game');
  expect([caption(), cell(6).dataset.count]).toEqual(['Guest starts.', '5']);
  await settle();

  cleanup();
  await openApp('#/play', { storage: first.storage });
  expect(tallies()).toEqual(['Score: 1', 'Score: 0']);
  // Nobody has moved in the match's second game, and it is kept all the same.
  await press('Home', 'link');
  await press(/^Together/);
  await press('Change');
  expect((await screen.findByLabelText('Head start for')).value).toBe('none');
  await press('Start game');
  await settle();

  cleanup();
  const elsewhere = testApp();
  await importBackup(await backUp(first), elsewhere, () => {});
  await openApp('#/games', { storage: elsewhere.storage });
  await user.click(
    await screen.findByRole('button', { name: 'Guest v Ann', description: /Unfinished/ }),
  );
  await resign('Ann resigns');
  await find('heading', 'Guest wins the match!');
  await findText('Games: 2–\u20600');
});
