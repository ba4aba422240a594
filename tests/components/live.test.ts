import { cleanup, screen } from '@testing-library/svelte';
import { expect, test } from 'vitest';
import { listed, send } from '../support/people';
import { liveDevice, pass, quiet, SECRET, standInRelay } from '../support/relay';
import {
  board,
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

const hook = () => board().dataset.live;
const linkToSend = () => document.querySelector('[data-link]')?.dataset.link;
const controls = () => document.querySelectorAll('main :is(a, button):not([data-cell])').length;

async function invite(app) {
  await press(/^A friend/);
  await findText(/pass, encrypted, through the relay here, which sees both/);
  await press('Invite to play live');
  await eventually(() => expect(app.game.record.players[1].knows).toBe(1));
  return navigator.clipboard.readText();
}

/** I have invited Bo from Home, and he has joined on a device with no screen. */
async function withBo() {
  const relay = standInRelay();
  const app = await openApp('', { relay: 'http://here' });
  const link = await invite(app);
  await findText('Has not joined yet');
  expect(linkToSend()).toBe(link);
  const bo = liveDevice('Bo');
  await bo.visit(link.slice(link.indexOf('#')));
  bo.live.join(bo.game);
  await pass(2000, app, bo);
  return { relay, app, bo };
}

test('two taps invite a friend, and then turns and reactions come by themselves', async () => {
  const { app, bo } = await withBo();
  await findText('Live');
  expect([hook(), linkToSend(), controls()]).toEqual(['on', undefined, 4]);
  await user.click(cell(1));
  await eventually(() => expect(bo.game.record.moves).toBe('2'));
  bo.game.play(2);
  await eventually(() => expect(caption()).toBe('Bo sowed pit 3.'));

  await press('Say something');
  await press('Hello!');
  await eventually(() => expect(bo.live.reaction?.word).toBe('wave'));
  await bo.live.react(bo.game, 'well-played');
  await findText('Well played!');
  await pass(5000, app);
  await press('Say something');
  await press('Show my friend’s reactions', 'checkbox');
  await press('Close');
  await bo.live.react(bo.game, 'oops');
  await quiet();
  expect(screen.queryByText(/Oops|Well played/)).toBeNull();
});

test('a reaction that comes just as the connection opens is shown, and an older one is not', async () => {
  const { relay, app, bo } = await withBo();
  relay.cut('here');
  await bo.live.react(bo.game, 'oops');
  await pass(1000, app);
  expect([hook(), screen.queryByText(/Oops/)]).toEqual(['on', null]);
  await bo.live.react(bo.game, 'wave');
  await findText('Hello!');
});

test('trouble is named and Send is offered, and nothing says that the friend has my turn', async () => {
  const { relay, app, bo } = await withBo();
  relay.fate = () => 'busy';
  await user.click(cell(1));
  await findText('The relay is over its limit');
  await find('button', 'Send');
  expect(hook()).toBe('off');
  relay.fate = () => 'fine';
  await pass(2000, app);
  expect([hook(), linkToSend()]).toEqual(['on', undefined]);
  await pass(120_000, app);
  await findText('No answer for a while');
  expect(caption()).toMatch(/They may not have your turn\.$/);
  await find('button', 'Send again');
  bo.live.leave(bo.game);
  await findText('Now playing by link');
});

test('Home shows a move that came meanwhile, and tells unnamed invitations apart', async () => {
  const { app, bo } = await withBo();
  await user.click(cell(1));
  await press('Home', 'link');
  await eventually(() => expect(bo.game.record.moves).toBe('2'));
  bo.game.play(2);
  await find('button', /^Bo has moved/);
  for (const name of ['Friend', 'Friend 2']) {
    await invite(app);
    await press('Home', 'link');
    await findText(`Waiting for ${name}`);
  }
});

test('an invitation says who asks, and contacts nobody until it is joined', async () => {
  const relay = standInRelay();
  await openApp(`#/open?south=Ann&side=1&id=x&match=5-0-0-0-m&live=${SECRET}`, {
    relay: 'http://here',
  });
  await findText('Best of 5');
  await eventually(() => expect(caption()).toMatch(/^Ann invites you to play Kalah/));
  await press('Play by link');
  await fromMenu('Play live');
  await quiet();
  expect([hook(), relay.requests]).toEqual(['off', []]);
  await user.click(document.querySelector('[data-join]'));
  await eventually(() => expect(hook()).toBe('on'));
  await fromMenu('Stop playing live');
  await eventually(() => expect(hook()).toBe('off'));
});

test('a build with no relay plays a live invitation by link', async () => {
  await openApp(`#/open?side=0&id=x&live=${SECRET}`);
  await boardIs('waiting');
  await user.click(cell(1));
  await find('button', 'Send');
  expect(document.querySelector('[data-join]')).toBeNull();
});

test('a finished game with a friend has Rematch in Games, and the score runs on by link', async () => {
  const ann = await openApp('#/open?south=Ann&north=Bo&side=0&id=x&moves=23&resigned=1');
  await ann.visit('#/games');
  await press('More');
  await press('Rematch');
  await eventually(async () => expect(await listed(ann)).toHaveLength(2));
  const link = send(ann);
  cleanup();
  await openApp(link);
  await find('img', 'Score: 1');
});
