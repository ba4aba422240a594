import { cleanup, screen } from '@testing-library/svelte';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findLink } from '../../src/game/find-link';
import { unwrap } from '../../src/game/result';
import { afterLinks, storedMoves } from '../support/fakes';
import { gameOf, WHOLE_GAME } from '../support/games';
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

const linkToSend = () => gameOf(document.querySelector('[data-link]').dataset.link.split('?')[1]);
const awaited = () =>
  [...document.querySelectorAll('[data-game]')].map(({ dataset }) => dataset.awaits);

test('an invitation goes out in one tap, greets the friend, and takes their name', async () => {
  await openApp();
  await press(/^A friend/);
  await user.type(await find('textbox', 'Your name'), 'Ann');
  await press('Start game');
  await boardIs('waiting');
  expect(document.querySelector('[data-link]')).toBeNull();
  await user.click(cell(1));
  await boardIs('waiting');
  await user.click(cell(8));
  await findText('It is Friend’s turn.');
  await press('Send');
  await find('button', 'Send again');
  const sent = await navigator.clipboard.readText();
  expect(sent).toBe(document.querySelector('[data-link]').dataset.link);

  cleanup();
  const { people } = await openApp('#/games');
  await press('Open a link or text');
  await user.type(screen.getByLabelText(/Paste a link/), 'hello');
  await press('Open');
  await findText(/no moves and no Kalah link/);
  await press('Paste');
  const name = await find('textbox', 'Your name');
  expect(caption()).toBe('Ann invites you to play Kalah · 6 stones. Ann sowed pit 2.');
  await findText('Invites you: Kalah');
  await user.type(name, 'ann');
  expect(name.getAttribute('aria-invalid'), 'the name of a friend elsewhere').toBe('false');
  await user.type(name, 'ie{Enter}');
  await boardIs('waiting');
  await user.click(cell(9));
  await find('button', 'Send');
  expect(linkToSend()).toMatchObject({
    near: 0,
    moves: '23',
    players: [{ name: 'Ann' }, { name: 'annie' }],
  });
  expect(people.current.name).toBe('annie');
});

test('the library and the icon say whose turn it is, and sending offers the next game', async () => {
  navigator.setAppBadge = vi.fn(async () => {});
  onTestFinished(() => delete navigator.setAppBadge);
  const { storage } = await afterLinks('side=1&moves=2&south=Cy', 'moves=1', 'side=0&moves=3');
  const { game } = await openApp('#/games', { storage });
  await eventually(() => expect(awaited()).toEqual(['move', 'send', undefined]));
  expect(navigator.setAppBadge).toHaveBeenLastCalledWith(1);

  await user.click(screen.getByRole('button', { description: /Not sent yet/ }));
  await press('Menu');
  await press('QR code, or my other device');
  await press('My other device', 'radio');
  expect(screen.getByLabelText('Link').value).toMatch(/side=0&who=[\w-]+&moves=3&sent=1&/);
  await user.click(screen.getAllByRole('radio')[0]);
  await press('They have scanned it');
  await press('Next game');
  expect(game.record.players[0].name).toBe('Cy');
  await boardIs('waiting');
  await user.click(cell(9));
  await press('Send');
  await find('button', 'Send again');
  await press('Menu');
  await press('Paste reply');
  await find('dialog', 'Open a link or text');
  expect(navigator.setAppBadge).toHaveBeenLastCalledWith(0);
});

test('a turn can be undone until it is sent', async () => {
  const { game } = await openApp('#/open?side=1&moves=2');
  await boardIs('waiting');
  await user.click(cell(9));
  await find('button', 'Send');
  await press('Undo');
  await press('Redo');
  await press('Send');
  await find('button', 'Send again');
  expect([game.record.moves, screen.queryByRole('button', { name: 'Undo' })]).toEqual(['23', null]);
});

test('the last turn is sent before a rematch', async () => {
  await openApp(`#/open?side=0&${WHOLE_GAME.slice(0, -1)}`);
  await boardIs('waiting');
  await user.click(cell(5));
  const [send, rematch] = [await find('button', 'Send'), await find('button', 'Rematch')];
  expect([send, rematch].map((each) => each.matches('.primary'))).toEqual([true, false]);
  expect(send.compareDocumentPosition(rematch)).toBe(Node.DOCUMENT_POSITION_FOLLOWING);
  expect(linkToSend().moves).toBe(gameOf(WHOLE_GAME).moves);
});

test.each([
  ['a turn', 'moves=2'],
  ['the last turn', WHOLE_GAME],
  ['a resignation', 'moves=23&resigned=0'],
])('%s that only seemed to be sent can be sent again from Games', async (_, query) => {
  navigator.share = vi.fn(async () => {});
  onTestFinished(() => delete navigator.share);
  await openApp(`#/open?side=0&sent=1&${query}`);
  await press('Send');
  await find('button', 'Send again');
  await press('Home', 'link');
  await press('Games', 'link');
  await press('More');
  await press('Send again');
  const [[first], [second]] = navigator.share.mock.calls;
  expect(second).toEqual(first);
  expect(gameOf(unwrap(findLink(second.text)).query)).toMatchObject({
    near: 1,
    moves: gameOf(query).moves,
  });
});

test.each([
  ['waits for my move', 'side=1&moves=2'],
  ['the friend ended', `side=1&${WHOLE_GAME}`],
  ['is not by link', WHOLE_GAME],
])('Games has nothing to send for a game that %s', async (_, query) => {
  await openApp('#/games', { storage: (await afterLinks(query)).storage });
  await press('More');
  await find('button', 'Share');
  expect(screen.queryByRole('button', { name: /^Send/ })).toBeNull();
});

test('a game by link can be made one on this device', async () => {
  const { game } = await openApp('#/open?side=0&moves=2');
  await press('Menu');
  await press('Play on this device');
  await boardIs('waiting');
  await user.click(cell(8));
  expect(game.record).toMatchObject({ moves: '22', players: [{}, { visiting: true }] });
  await press('Menu');
  await press('Play by link again');
  expect(game.awaits).toBe('move');
});

test('my own link, opened where its game is not, can be put right', async () => {
  const { game } = await openApp('#/open?side=1&south=Ann&moves=2');
  await press('Menu');
  await press('I am Ann: change sides');
  expect([game.record.near, game.awaits]).toEqual([0, 'friend']);
});

test('a fork shows where it parts, and either version can be kept', async () => {
  const { storage } = await afterLinks('id=x&side=0&north=Bo&moves=234');
  const tab = await openApp('#/open?id=x&side=0&north=Bo&moves=24', { storage });
  await press('Home', 'link');
  await press('Games', 'link');
  const [card] = await screen.findAllByRole('button', { description: /Two versions/ });
  await user.click(card);
  await findText(/They part at move 2/);
  await findText('Bo sowed pit 4.');
  const kept = (await findText('Bo sowed pit 3.')).closest('section');
  await user.click(kept.querySelector('.primary'));
  await boardIs('waiting');
  expect([tab.game.record.moves, await storedMoves(tab)]).toEqual(['234', ['234']]);
});

test('a watched game is claimed from the library', async () => {
  const { storage } = await afterLinks(`${WHOLE_GAME}&computer=0:6`, 'moves=1&resigned=0&side=1');
  await openApp('#/games', { storage });
  await findText('Watched, not in your records');
  await user.click(screen.getByRole('button', { name: 'More', description: /Baobab/ }));
  await press('Claim it as my game');
  await press('Records', 'link');
  await find('rowheader', /^Baobab/);
});
