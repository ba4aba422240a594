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
  screen.getAllByRole('img', { name: /won$/ }).map(({ ariaLabel }) => ariaLabel);

async function resign(name = 'Resign') {
  await press('Menu');
  await press('Resign');
  await press(name);
}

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
  await findText(/You beat Casual moving first/);
  expect([heard.at(-1), document.querySelector('.won').closest('[data-cell]')]).toEqual([
    'win',
    cell(2),
  ]);

  cleanup();
  const again = await openApp('', { storage });
  await find('button', 'Next: Steady');
  expect(again.heard).toEqual([]);
  await press('New game');
  expect((await find('radio', /^Steady/)).checked).toBe(true);
  await find('radio', /^Casual Won 1 · drawn 0 · lost 0 .*Beaten moving first$/);
});

test('coming back offers games that wait, and today’s puzzle', async () => {
  const { storage, clock } = await afterLinks(
    'side=1&moves=2',
    'side=0&moves=2',
    `${WHOLE_GAME}&side=1`,
  );
  await openApp('', { storage });
  await find('link', 'A friend is waiting for you');
  await press('Today’s puzzle', 'link');
  await eventually(() => expect(counts()).toBe(dailyPuzzle(clock.now()).board));
});

test('so does coming back to an app that was left open', async () => {
  const { game } = await winAgainst(2);
  await find('heading', 'You win!');
  expect(screen.queryByText('Today’s puzzle')).toBeNull();
  game.setWatched(false);
  await find('link', 'Today’s puzzle');
});

test('playing out a position against another level does not move me there', async () => {
  const { preferences } = await openApp('#/open?computer=1:6&board=1,2,20,2,1,18&resigned=0');
  await press('Rematch');
  expect(preferences.values.newGame.level).toBe(1);
});

test('a loss is quiet and offers the review, and three bring one more offer', async () => {
  const { game, heard } = await openApp('#/open?computer=1:2&moves=1', { engine: manualEngine() });
  await resign();
  await find('heading', 'Casual wins');
  await findText(/^The review finds/);
  expect(document.querySelector('.ring.won')).toBeNull();
  for (const losses of [2, 3]) {
    expect(screen.queryByText(/Warm up/)).toBeNull();
    await press('Rematch');
    await resign();
    await eventually(() => expect(tallies()).toEqual([`${losses} games won`, '0 games won']));
  }
  await press('Warm up against Beginner');
  expect([heard, game.record]).toMatchObject([[], { players: [{ level: 1 }, {}], series: null }]);
});

test('a match that was left between two games goes on from the library, at its last one', async () => {
  await openApp();
  await press('Options');
  await press('Best of 3', 'radio');
  await press('Start game');
  await resign('Player 1 resigns');
  await press('Next game');
  await resign('Player 2 resigns');
  await press('New game');
  await press('Start game');
  await press('Games', 'link');
  await findText('3 games');
  await user.click(screen.getByRole('button', { name: / v /, description: /The match goes on/ }));
  await findText('Level at 1–1, best of 3');
});

test('a match with a head start survives a restart and a backup, and has a winner', async () => {
  const first = await openApp();
  await press('Options');
  await press('Best of 3', 'radio');
  await user.selectOptions(screen.getByLabelText('Head start for'), 'Player 2');
  await user.selectOptions(screen.getByLabelText('Stones'), '5');
  await press('Start game');
  await resign('Player 1 resigns');
  await findText('Player 2 had a head start of 5 stones.');
  await findText('Player 2 leads 1–0, best of 3');
  await press('Next game');
  expect([caption(), cell(6).dataset.count]).toEqual(['Player 2 starts.', '5']);
  await settle();

  cleanup();
  await openApp('', { storage: first.storage });
  expect(tallies()).toEqual(['1 game won', '0 games won']);
  // Nobody has moved in the match's second game, and it is kept all the same.
  await press('New game');
  expect((await screen.findByLabelText('Head start for')).value).toBe('none');
  await press('Start game');
  await settle();

  cleanup();
  const elsewhere = testApp();
  await importBackup(await backUp(first), elsewhere, () => {});
  await openApp('#/games', { storage: elsewhere.storage });
  await user.click(
    await screen.findByRole('button', { name: 'Player 2 v Player 1', description: /Unfinished/ }),
  );
  await resign('Player 1 resigns');
  await find('heading', 'Player 2 wins the match!');
  await findText('Games: 2–0');
});
