import { cleanup, screen } from '@testing-library/svelte';
import { expect, test, vi } from 'vitest';
import { exportResults } from '../../src/features/library/transfer';
import { writeText } from '../../src/game/text/write';
import { readFile } from '../../src/platform/share';
import { settle } from '../support/fakes';
import { gameOf } from '../support/games';
import { send } from '../support/people';
import { readText } from '../support/texts';
import {
  boardIs,
  caption,
  cell,
  eventually,
  find,
  findText,
  fromMenu,
  openApp,
  press,
  user,
} from '../support/screen';

/** The near player's first. */
const clocks = () =>
  screen
    .getAllByRole('timer')
    .map((each) => each.textContent)
    .reverse();

async function tap(index) {
  await boardIs('waiting');
  await user.click(cell(index));
  await boardIs('waiting');
}

async function setUp(choose) {
  const app = await openApp();
  await press(/^Together/);
  await press('Change');
  await user.click(await findText('Club rules'));
  await choose();
  await press('Start game');
  await boardIs('waiting');
  return app;
}

function hide(isHidden) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(isHidden);
  document.dispatchEvent(new Event('visibilitychange'));
  return settle();
}

test('a clock runs for the mover, gains with each turn, pauses unseen and survives a reload', async () => {
  const { clock, storage } = await setUp(() =>
    user.selectOptions(screen.getByLabelText('Clock'), '1 min + 2 s a turn'),
  );
  await clock.advance(5000);
  expect([clocks(), !!document.querySelector('.table.faceToFace')]).toEqual([
    ['1:00', '1:00'],
    true,
  ]);
  await tap(0);
  await clock.advance(3500);
  await tap(1);
  await clock.advance(10_000);
  expect(clocks()).toEqual(['0:59', '0:50']);
  await hide(true);
  await clock.advance(600_000);
  await hide(false);
  await clock.advance(1000);
  expect(clocks()).toEqual(['0:59', '0:49']);
  cleanup();
  await openApp('', { storage });
  await eventually(() => expect(clocks()).toEqual(['0:59', '0:49']));
});

test('a timed move stands while storage fails', async () => {
  const { clock, storage, game } = await openApp('#/open?clock=60-0-0-0&moves=2');
  await boardIs('waiting');
  await clock.advance(1500);
  storage.fault = 'QuotaExceededError';
  await tap(9);
  expect([game.record.moves, game.record.clock.used]).toEqual(['23', [0, 1500]]);
});

test('sowing costs nobody time', async () => {
  const { clock, preferences, game } = await openApp('#/open?clock=60-0-0-0');
  preferences.systemReducesMotion = false;
  await boardIs('waiting');
  await user.click(cell(1));
  let sownFor = 0;
  for (; game.state === 'sowing'; sownFor += 10) await clock.advance(10);
  await clock.advance(1000);
  expect(sownFor).toBeGreaterThan(500);
  expect(game.record.clock.used).toEqual([0, expect.closeTo(1000, -2)]);
});

test('a loss on time is a result in the library, a link, a text and the CSV', async () => {
  const app = await openApp('#/open?south=Ann&north=Bo&clock=60-2-0-55');
  await tap(1);
  await fromMenu('Resign');
  await app.clock.advance(5000);
  await find('heading', 'Ann wins!');
  expect([clocks(), screen.queryByRole('dialog')]).toEqual([['1:02', '0:00'], null]);
  expect(caption()).toBe('Bo ran out of time. Ann wins.');
  const forfeit = { cause: 'time', loser: 1 };
  expect(gameOf(send(app).split('?')[1]).forfeit).toEqual(forfeit);
  expect(readText(writeText(app.game.record)).value.game.forfeit).toEqual(forfeit);
  expect(await readFile(await exportResults(app))).toContain(',on time,"Ann",');
  await press('Rematch');
  await eventually(() => expect(clocks()).toEqual(['1:00', '1:00']));
  await app.visit('#/games');
  await findText('Ann wins on time');
});

test('a match of Mangala is scored in points, and can be played without help', async () => {
  const { visit, game } = await setUp(async () => {
    await press(/^Mangala/, 'radio');
    await press('Best of 5', 'radio');
    await press('No hints or undo', 'checkbox');
    await findText(/Best of 5 · In points · No hints or undo$/);
  });
  await tap(1);
  await press('Menu');
  await find('button', 'Resign');
  expect(screen.queryByRole('button', { name: /Hint|Undo|Review/ })).toBeNull();
  await press('Close');
  await visit('#/analyse');
  await findText(/played without help/);
  expect([document.querySelector('[data-value]'), game.record.match.points]).toEqual([null, true]);
});

test.each([
  ['match=5-0-0-0-m&points=1', 'Level at ½–\u2060½, best of 5'],
  ['match=5-0-0-0-m', 'Level at 0–\u20600, best of 5 · Draws, played again: 1'],
  ['match=5-2-2-0-m&points=1', 'The match is drawn, 2½–\u20602½'],
  ['match=3-1-0-1-m&points=1', 'Ann wins the match!'],
])('a drawn game in %s', async (query, said) => {
  await openApp(`#/open?south=Ann&board=0,1,1,1,0,1&${query}`);
  await user.click(cell(1));
  await findText(said);
});

test.each([
  [['tr-TR', 'en'], 'mangala.finisher'],
  [['de', 'tr'], 'capture-always'],
])('a first visit in %j plays %s', async (languages, rule) => {
  const { game } = await openApp('', { languages });
  await user.click(document.querySelector('[data-opponent]'));
  expect(game.record.rules.rule).toBe(rule);
});
