import { cleanup, fireEvent, screen } from '@testing-library/svelte';
import { expect, test } from 'vitest';
import { Review } from '../../src/features/review/review.svelte';
import { movesOf } from '../../src/game/timeline';
import { localEngine, manualEngine } from '../support/engine';
import { afterLinks, settle } from '../support/fakes';
import { randomGame } from '../support/games';
import {
  boardIs,
  caption,
  cell,
  counts,
  eventually,
  find,
  findText,
  openApp,
  openFullReview,
  press,
  user,
} from '../support/screen';

/** Ann could capture with pit 1, but plays pit 3 and resigns. */
const GAME = '#/open?south=Ann&north=Bo&board=1,0,2,0,1,9,1,0&moves=3&resigned=0';

test('one tap reviews a game, and names the turning point with its reason', async () => {
  await openApp(GAME);
  await openFullReview();
  await find('button', 'Turning point: move 1');
  await findText('This misses a capture: pit 1 takes 10 stones.');
  await press('Watch pit 1 instead');
  await find('button', 'Back to the game');
  expect(caption()).toContain('Ann wins, 11–\u20603');
  await fireEvent.input(screen.getByRole('slider'), { target: { value: 0 } });
  expect(counts()).toBe('1,0,2,0,1,9,1,0');
  expect(screen.getByRole('slider').getAttribute('aria-valuetext')).toMatch(
    /^Move 0 of 1: Ann wins by \d+$/,
  );
  await press('Review');
  await findText(/^Ann’s best move: a proven/);
});

test('a solo player with no name stays “you”, and a fault that left the winner alone is no turning point', async () => {
  await openApp('#/open?computer=1:1&board=1,0,2,40,1,9,1,0&moves=3&resigned=0');
  await press('Claim it as my game');
  await openFullReview();
  await find('button', 'Biggest fault: move 1');
  await findText(/^Your pit 3 gave away/);
  await findText(/^Move 1 of 1: you win by/);
  expect(document.body.textContent).not.toMatch(/Turning point|Player 1/);
  await press('Try again');
  await findText(/you played pit 3/);
});

test('a mistake can be tried again', async () => {
  await openApp(GAME);
  await openFullReview();
  await press('Try again as Ann');
  await user.click(cell(2));
  await findText(/^Pit 3 gives away \d+ stones/);
  await press('Try again');
  await boardIs('waiting');
  await user.click(cell(0));
  await findText(/^Yes, pit 1: a proven win/);
  await press('Done');
  expect(await find('slider', 'Move')).toBeTruthy();
});

test('a review can be cancelled and continued, and says if the engine fails', async () => {
  const { engine } = await openApp(GAME, { engine: manualEngine() });
  await press('Review', 'link');
  await press('Cancel');
  expect(engine.requests[0].signal.aborted).toBe(true);
  await press('Continue');
  await eventually(() => engine.requests[1].fail(new Error()));
  await findText(/^The computer has stopped/);
});

test('reviewing a game in play counts as help once that is agreed, and reviewing a finished one does not', async () => {
  for (const [link, helped] of [
    [GAME, false],
    ['#/open?moves=1', true],
  ]) {
    const { game, visit } = await openApp(link, { engine: manualEngine() });
    await visit(`#/games/${game.key}/review/full`);
    if (helped) await press('Show, as help');
    await find('slider', 'Move');
    await settle();
    expect(game.record.players[0].helped).toBe(helped);
    cleanup();
  }
});

test('a review is remembered, and feeds the records and the puzzles until the mistake is put right', async () => {
  const { storage, game } = await openApp(`${GAME}&side=0`);
  await openFullReview();
  await findText(/Your pit 3 gave away/);
  await findText(/^\d+% accuracy/);
  await settle();
  cleanup();

  const { engine, visit } = await openApp(`#/games/${game.key}/review/full`, {
    storage,
    engine: manualEngine(),
  });
  await find('button', 'Turning point: move 1');
  expect(engine.requests).toEqual([]);
  await visit('#/games/records');
  await findText('Commonest mistake: missing a capture, once.');
  await press('Practise with puzzles', 'link');
  expect((await find('radio', 'Captures')).checked).toBe(true);
  for (const peeks of [true, false]) {
    await findText('From your own games first: 1 to put right.');
    await press('Next puzzle', 'link');
    await find('heading', /^From your own games · /);
    if (peeks) await press('Answer');
    await user.click(cell(0));
    await findText(peeks ? /That is the answer/ : /^Yes, pit 1/);
    await press('Back to Puzzles', 'link');
    await find('heading', 'Today’s puzzle');
  }
  expect(screen.queryByText(/From your own games/)).toBeNull();
});

test('second tries that are opened before the review fill in to the whole list', async () => {
  const timeline = randomGame({ pits: 4, stones: 3, rule: 'capture-always', pie: false }, 3);
  const review = new Review(localEngine, timeline);
  await review.run();
  const faults = review.insightAfter(null).faults.filter(({ player }) => player === 0).length;
  expect(faults).toBeGreaterThan(1);
  const { storage, game } = await afterLinks(`pits=4&stones=3&moves=${movesOf(timeline)}`);
  await openApp(`#/games/${game.key}/review/0`, { storage });
  await find('heading', `Try again, 1 of ${faults}`);
});

test('a player who resigns while ahead is told that the game was not lost', async () => {
  await openApp('#/open?south=Ann&board=1,0,2,0,1,9,1,0&moves=1&resigned=0');
  await openFullReview();
  await findText(/^Ann resigned, but the game was not lost: a proven win by \d+/);
  expect(screen.queryByText(/neither side/)).toBeNull();
});

test('the computer’s mistake is told as its own, and my capture as mine', async () => {
  const { game, visit } = await openApp(
    '#/open?computer=0:1&board=1,7,1,1,0,2,1,0,1,0&rule=capture-opposite&moves=1&resigned=1',
  );
  await press('Claim it as my game');
  await visit(`#/games/${game.key}/review/full`);
  await findText(/Sprout’s pit 1 gave away/);
  await findText(/^This leaves pit 2 open: you capture 9 stones/);
});
