import { cleanup, fireEvent, screen } from '@testing-library/svelte';
import { expect, test } from 'vitest';
import { manualEngine } from '../support/engine';
import { settle } from '../support/fakes';
import {
  boardIs,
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

/** Ann could capture with pit 1, but plays pit 3 and resigns. */
const GAME = '#/open?south=Ann&north=Bo&board=1,0,2,0,1,9,1,0&moves=3&resigned=0';

test('one tap reviews a game, and names the turning point with its reason', async () => {
  await openApp(GAME);
  await press('Review', 'link');
  await find('button', 'Turning point: move 1, by Ann');
  await findText('This misses a capture: pit 1 takes 10 stones.');
  await press('Watch pit 1 instead');
  expect(caption()).toMatch(/^In this line: /);
  await fireEvent.input(screen.getByRole('slider'), { target: { value: 0 } });
  expect(counts()).toBe('1,0,2,0,1,9,1,0');
  expect(screen.getByRole('slider').getAttribute('aria-valuetext')).toMatch(
    /^Move 0 of 1: Ann ahead by \d+$/,
  );
  await press('Analyse');
  await findText('Every value is proven.');
});

test('a mistake can be tried again', async () => {
  await openApp(GAME);
  await press('Review', 'link');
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

test('reviewing a game in play counts as help, and reviewing a finished one does not', async () => {
  for (const [link, helped] of [
    [GAME, false],
    ['#/open?moves=1', true],
  ]) {
    const { game, visit } = await openApp(link, { engine: manualEngine() });
    await visit(`#/games/${game.key}/review`);
    await find('slider', 'Move');
    await settle();
    expect(game.record.players[0].helped).toBe(helped);
    cleanup();
  }
});
