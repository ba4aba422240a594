import { cleanup, fireEvent, screen } from '@testing-library/svelte';
import { expect, test } from 'vitest';
import { localEngine, manualEngine } from '../support/engine';
import { settle } from '../support/fakes';
import {
  boardIs,
  caption,
  cell,
  eventually,
  find,
  findText,
  openApp,
  openFullReview,
  press,
  user,
} from '../support/screen';

const card = () => document.querySelector('.verdict').textContent.replace(/\s+/g, ' ').trim();
const goToMove = (value) => fireEvent.input(screen.getByRole('slider'), { target: { value } });
const hooksOf = (index) => [cell(index).dataset.value, cell(index).dataset.proven];

const MAJORITY = 'rule=mangala.finisher.majority&board=0,0,1,2,1,0,23,0,0,0,2,0,0,19';
/** Ann's pit 3 throws away a capture, so that North is far ahead when the swap is offered. */
const PIE = 'south=Ann&north=Bo&pie=1&board=1,0,2,0,1,9,1,0';

test('under a majority, a move that keeps the win is no fault', async () => {
  await openApp(`#/analyse?${MAJORITY}&moves=4`);
  await press('Review');
  await findText('No faults found.');
  expect(card()).toMatch(/^proven Good move: /);
});

test('under a majority, analysis proves who wins, and a margin only where the game ends', async () => {
  await openApp('#/analyse?rule=capture-opposite.majority&board=1,1,0,0,3,4,24,1,1,9,1,1,0,2');
  await user.click(await findText('Other moves'));
  await findText('Who wins is proven for every move.');
  expect([hooksOf(4), hooksOf(0)[1]]).toEqual([['23', 'true'], 'false']);
});

test('under a majority, a fault is told with no count of stones', async () => {
  await openApp(
    '#/open?south=Ann&rule=capture-always.majority&board=1,0,2,0,1,9,1,0&moves=3&resigned=0',
  );
  await openFullReview();
  await find('button', 'Turning point: move 1');
  expect(card()).toMatch(/^proven Turning point: Ann’s pit 3. That let a proven win go./);
  await findText('Sound moves: 0 of 1. 1 blunder.');
});

test('a swap that throws the game away is the turning point, and can be tried again', async () => {
  await openApp(`#/open?${PIE}&moves=3s&resigned=1`);
  await openFullReview();
  await find('button', 'Turning point: move 1');
  expect(card()).toMatch(/Bo swapped sides. That gave away \d+ stones. The swap hands over/);
  await goToMove(1);
  expect(card()).toMatch(/Ann’s pit 3 gave away \d+ stones. This leaves the sides uneven/);
  await press('Try again as Bo');
  await findText('At move 1 you swapped sides. Find a better move.');
  await press('Swap sides');
  await findText(/^That gave away/);
});

test('a swap that was missed is shown, and comes back as a puzzle', async () => {
  const { visit } = await openApp(
    '#/open?south=Ann&north=Bo&pie=1&board=2,2,9,1,1,0&moves=21&resigned=1&side=1',
  );
  await openFullReview();
  await find('button', 'Turning point: move 1');
  expect(card()).toMatch(/Swapping sides was better: a proven win by \d+/);
  await press('Watch the swap instead');
  await find('button', 'Back to the game');
  await settle();
  await visit('#/learn/puzzles/mine');
  await boardIs('waiting');
  await press('Answer');
  await eventually(() => expect(caption()).toBe('The answer is to swap sides.'));
  await press('Swap sides');
  await findText(/^That is the answer/);
});

test('analysis counts on the swap, before it and at its offer', async () => {
  await openApp('#/analyse?pie=1&stones=4&rule=capture-opposite');
  await findText(/^Player 1’s best move: a proven/);
  expect(hooksOf(5)).toEqual(['-4', 'true']);
  await user.click(cell(5));
  await find('button', /^Swap sides ?a proven win by 4/);
  expect(screen.queryByRole('button', { name: /Best move/ })).toBeNull();
});

test('a review that is running, cancelled or failed sums nothing up', async () => {
  const stalled = manualEngine();
  let answers = 2;
  const ask = (...question) => (answers-- > 0 ? localEngine : stalled).ask(...question);
  const SUMMARY = /No faults|Sound moves|neither side|No choice|nothing more/;
  await openApp('#/analyse?pits=3&stones=2&moves=231', { engine: { ask } });
  await findText(/^Player 2’s best move: a proven/);
  answers = 2;
  await press('Review');
  await eventually(() => expect(stalled.requests).toHaveLength(1));
  expect(document.body.textContent).not.toMatch(SUMMARY);
  await press('Cancel');
  expect(document.body.textContent).not.toMatch(SUMMARY);
  await press('Continue');
  await eventually(() => stalled.requests[1].fail(new Error()));
  await findText(/^The computer has stopped/);
  expect(document.body.textContent).not.toMatch(SUMMARY);
});

test('second tries whose review is cancelled offer to go on with it', async () => {
  const { storage, game } = await openApp('#/open?moves=12&resigned=0');
  cleanup();
  await openApp(`#/games/${game.key}/review/0`, { storage, engine: manualEngine() });
  await press('Cancel');
  await find('button', 'Continue');
  expect(screen.queryByText(/nothing more/)).toBeNull();
});
