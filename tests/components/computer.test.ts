import { screen } from '@testing-library/svelte';
import { expect, test } from 'vitest';
import { manualEngine } from '../support/engine';
import {
  boardIs,
  caption,
  cell,
  eventually,
  find,
  findText,
  openApp,
  press,
  user,
} from '../support/screen';

test('the computer can be chosen, at a level, to start', async () => {
  const { game, clock } = await openApp();
  await press('Change', 'link');
  await press('Change');
  await press('Second', 'radio');
  await press(/^Chili/);
  await boardIs('thinking');
  await user.click(cell(1));
  expect(screen.getByRole('alert').textContent).toContain('thinking');
  await eventually(async () => {
    await clock.advance(500);
    expect(game.state).toBe('waiting');
  });
  expect(game.record).toMatchObject({ near: 1, players: [{ opponent: '2' }, { kind: 'person' }] });
  expect(caption()).toMatch(/^Chili sowed pit/);
});

test('a hint marks a pit with its reason, and the win is then helped', async () => {
  const { game } = await openApp(
    '#/open?computer=1:2&pits=2&stones=1&rule=capture-opposite&moves=2',
  );
  await press('Hint');
  await find('button', /pit 1, .*Hint\./);
  expect(caption()).toBe('Pit 1 ends the game: a proven win by 2.');
  expect(cell(0).querySelector('.number').textContent.trim()).toBe('1');
  await boardIs('waiting');
  await user.click(cell(0));
  await findText(/^Helped/);
  await press(/^Next: /);
  expect(game.record.players).toMatchObject([{ kind: 'computer' }, { helped: false }]);
});

test.each([
  ['pie=1&board=2,2,9,1,1,0&moves=2&computer=0:1', /^Swap sides: /],
  ['pie=1&board=2,2,0,2,2,0', /keeps the sides most even/],
])('under the pie rule the hint for %s is about the swap', async (query, words) => {
  await openApp(`#/open?${query}`);
  await press('Hint');
  await eventually(() => expect(caption()).toMatch(words));
});

test('an engine that cannot be restarted is reported', async () => {
  const { engine } = await openApp('#/open?computer=0:1', { engine: manualEngine() });
  await eventually(() => engine.requests[0].fail(new Error()));
  expect(await findText(/could not be restarted. Your game is safe/)).toBeTruthy();
});
