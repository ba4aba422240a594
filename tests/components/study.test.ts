import { cleanup, fireEvent, screen } from '@testing-library/svelte';
import { expect, test, vi } from 'vitest';
import { manualEngine } from '../support/engine';
import { afterLinks } from '../support/fakes';
import { at, played } from '../support/games';
import {
  boardIs,
  caption,
  cell,
  counts,
  eventually,
  find,
  findText,
  fromMenu,
  openApp,
  press,
  user,
} from '../support/screen';

const ENDGAME = '2,0,1,2,2,0,31,0,3,3,1,0,2,25';
const hooks = (name) => [0, 1, 2, 3, 4, 5].map((index) => cell(index).dataset[name]);

async function analyse() {
  location.hash = '#/analyse';
  await find('button', 'Comment');
}

async function copiedText() {
  await press('Menu');
  await press('Copy as text');
  return navigator.clipboard.readText();
}

test('every playable pit shows its proven value, and nothing is saved', async () => {
  const { storage } = await openApp(`#/analyse?board=${ENDGAME}`);
  await findText('Player 1’s best move: a proven win by 6.');
  expect(hooks('value')).toEqual(['2', undefined, '6', '4', '6', undefined]);
  await eventually(() => expect(hooks('proven')[0]).toBe('true'));
  expect(await storage.entries('game:')).toEqual([]);
});

test('estimates say so', async () => {
  const { engine } = await openApp('#/analyse?', { engine: manualEngine() });
  await boardIs('waiting');
  engine.requests[0].answer({
    depth: 9,
    provesMargins: true,
    choices: [{ choice: 1, value: -2.6, proven: false, line: [1] }],
  });
  await find('button', /Best move: about 3 behind/);
  expect({ ...cell(1).dataset }).toMatchObject({ value: '-3', proven: 'false' });
  await user.click(await findText('Other moves'));
  await press('Stop');
  await press('Start');
  expect(engine.requests.map(({ signal }) => signal.aborted)).toEqual([true, true, false]);
});

test('every line that is tried is kept, through a reload, and the game in play is unharmed', async () => {
  const { game, storage } = await openApp('#/open?moves=12', { engine: manualEngine() });
  await analyse();
  for (const pit of [3, 4]) {
    await press('Back');
    await user.click(cell(pit));
  }
  await press('Comment');
  await user.type(await find('textbox', 'Comment'), 'Is this better?');
  expect(await copiedText()).toContain('1. 1-2 (1. 1-4) (1. 1-5 {Is this better?})');

  cleanup();
  await openApp('#/analyse', { storage, engine: manualEngine() });
  await findText(/better\?/);
  expect(screen.queryByText('Make main line')).toBeNull();
  await press('Move 1, Player 1, pit 4');
  await press('Delete from here');
  expect(await copiedText()).toMatch(/1. 1-2 \(1. 1-5 \{.*\}\)\n$/);
  await user.keyboard('{ArrowLeft}');
  await press('Undo');
  await find('button', 'Move 1, Player 1, pit 4');
  await press('Move 1, Player 1, pit 2');
  expect(screen.queryByText('Delete from here')).toBeNull();
  await user.click(cell(7));
  await press('Menu');
  await press('Discard my changes');
  expect(await copiedText()).toMatch(/\n1. 1-2 \(1. 1-4\) \(1. 1-5 \{.*\}\)\n$/);
  expect(game.record).toMatchObject({ moves: '12', players: [{ helped: false }, {}] });
});

test('the engine waits for an answer before it helps the game in play', async () => {
  const { game, engine } = await openApp('#/open?moves=12', { engine: manualEngine() });
  await analyse();
  await findText(/still in play/);
  for (let times = 0; times < 2; times++) await press('Review');
  expect([engine.requests, game.record.players[0].helped]).toEqual([[], false]);
  await press('Show, as help');
  await findText('Searching…');
  expect([engine.requests.length, game.record.players[0].helped]).toEqual([1, true]);
});

test('a suggested line is stepped through, and Stop stays stopped', async () => {
  const { engine } = await openApp('#/analyse?', { engine: manualEngine() });
  await boardIs('waiting');
  engine.requests[0].answer({
    depth: 9,
    provesMargins: true,
    choices: [{ choice: 0, value: 1, proven: false, line: [0, 1, 2] }],
  });
  await user.click(await findText('Other moves'));
  await press('Stop');
  await press(/line from pit 1/);
  await press('Next');
  await press('Next');
  await fireEvent(document, new Event('visibilitychange'));
  expect([caption(), engine.requests.length]).toEqual([
    expect.stringContaining('Player 2 sowed pit 3'),
    2,
  ]);
  await press('Start');
  expect(engine.requests.at(-1).question.position).toEqual(played('moves=123').position);
});

test('holding Back repeats, and the swap can be played', async () => {
  const { clock } = await openApp('#/analyse?pie=1&moves=2345', { engine: manualEngine() });
  const back = await find('button', 'Back');
  await user.pointer({ keys: '[MouseLeft>]', target: back });
  await clock.advance(700);
  await user.pointer({ keys: '[/MouseLeft]', target: back });
  await clock.advance(700);
  await press('Swap sides');
  expect(await copiedText()).toContain('(1... swap)');
});

test('the explorer gives each turn its book value and my record', async () => {
  const mine = (moves, loser) => `moves=${moves}&side=0&resigned=${loser}`;
  const { storage } = await afterLinks(
    mine('12', 1),
    mine('123', 0),
    mine('13', 1),
    'moves=12&resigned=0',
  );
  await openApp('#/analyse?', { storage, engine: manualEngine() });
  await user.click(await findText('Openings'));
  await find('row', /^1-2 a proven win With it: won 1 · drawn 0 · lost 1$/);
  await find('row', /^6 a proven loss$/);
  await press('1-2');
  await find('row', /^3 a proven loss Against it: won 0 · drawn 0 · lost 1$/);
});

test('openings have a move that is proven to win, though only a bound is known', async () => {
  await openApp('#/analyse?moves=131', { engine: manualEngine() });
  await user.click(await findText('Openings'));
  expect((await find('row', /^2 a proven win$/)).textContent).toMatch(/≥\s\+2/);
});

test('openings have the turns that are proven to lose, too', async () => {
  await openApp('#/analyse?moves=2', { engine: manualEngine() });
  await user.click(await findText('Openings'));
  expect((await find('row', /^4 a proven loss$/)).textContent).toMatch(/≤\s−2/);
});

test('the focus stays with the openings once one is played', async () => {
  await openApp('#/analyse?stones=6', { engine: manualEngine() });
  const heading = await findText('Openings');
  await user.click(heading);
  await press('1-2');
  await eventually(() => expect(document.activeElement).toBe(heading));
});

test('openings under a majority tell one win from another', async () => {
  await openApp('#/analyse?stones=4&rule=capture-opposite.majority', { engine: manualEngine() });
  await user.click(await findText('Openings'));
  expect((await find('row', /^3-6 a proven win$/)).textContent).toMatch(/≈\s\+8/);
});

test('the editor keeps my side and the names', async () => {
  await openApp('#/analyse?south=Ann&north=Bo&side=1', { engine: manualEngine() });
  await fromMenu('Edit');
  await press('9');
  await press('Done');
  await find('button', 'Comment');
  await eventually(() => expect(cell(7).dataset.count).toBe('9'));
  expect(document.querySelector('.edge.near').textContent).toContain('Bo');
});

test('the search stops when the page is hidden or the screen is left', async () => {
  const { engine, visit } = await openApp('#/analyse', { engine: manualEngine() });
  await boardIs('waiting');
  const working = () => engine.requests.filter(({ signal }) => !signal.aborted).length;
  for (const hidden of [true, false]) {
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
    await fireEvent(document, new Event('visibilitychange'));
    expect(working()).toBe(hidden ? 0 : 1);
  }
  await visit('#/settings');
  await eventually(() => expect(working()).toBe(0));
});

test('a position is edited, shared and played out', async () => {
  const { game } = await openApp('#/analyse');
  await fromMenu('Edit');
  await press('Avalanche', 'radio');
  await press('Board and rules');
  await user.selectOptions(screen.getByLabelText('Pits a side'), '2');
  await press('Player 2', 'radio');
  await press('Clear');
  await press('Done');
  await findText('A row is empty, so this game is over.');
  await user.keyboard('30020005{Enter}');
  await find('button', 'Comment');
  await eventually(() => expect(counts()).toBe('3,0,0,0,2,5'));

  await press('Menu');
  await press('Share this position');
  expect(screen.getByLabelText('Link').value).toMatch(
    /#\/analyse\?seal=[\w-]+&pits=2&stones=4&rule=avalanche&board=3,0,0,0,2,5&turn=1&id=\w+$/,
  );
  await press('Close');
  await fromMenu('Play out');
  await press('Start game');
  expect(game.record).toMatchObject({
    start: { turn: 1 },
    near: 1,
    players: [
      { kind: 'computer', opponent: '6' },
      { kind: 'person', helped: true },
    ],
  });
});

test('a bad link shows its cause', async () => {
  await openApp('#/analyse?pits=9');
  expect((await findText(/cannot be opened/)).getAttribute('role')).toBe('alert');
});

test('a game played out from a set position is no unhelped win', async () => {
  const { visit, router } = await openApp('#/analyse?board=0,0,0,0,0,1,200,1,0,0,0,0,0,0');
  await fromMenu('Play out');
  await press('Start game');
  await eventually(() => expect(router.route.screen).toBe('play'));
  await boardIs('waiting');
  await user.click(cell(5));
  await findText('Helped: the game began from a set position.');
  await visit('#/games/records');
  const figure = async (name) =>
    (await screen.findByText(name, { selector: 'dt' })).nextElementSibling.textContent;
  expect([await figure('Won'), await figure('Won with help')]).toEqual(['1', '1']);
  expect(screen.queryByRole('img', { name: /^Beaten/ })).toBeNull();
});

test('a position can be played out by two people', async () => {
  const { game } = await openApp(`#/analyse?board=${ENDGAME}&turn=1`);
  await fromMenu('Play out');
  await press('Two players', 'radio');
  await press('Start game');
  expect([game.here, game.record.near, game.record.start]).toEqual([[0, 1], 1, at(ENDGAME, 1)]);
});

test('the analysis of a finished game keeps that game in its address', async () => {
  await openApp('#/open?moves=2&resigned=0');
  await analyse();
  await eventually(() => expect(location.hash).toMatch(/^#\/analyse\?moves=2&resigned=0&id=/));
});

test('a position with a title is in Games, without a Save', async () => {
  const { visit } = await openApp('#/analyse?moves=23', { engine: manualEngine() });
  await press('Menu');
  await user.type(screen.getByLabelText('Title'), 'The {{2} opening');
  await press('Close');
  await visit('#/games');
  await find('button', 'The {2} opening');
});

test('the board is one view, with openings only where there are some, and a loss unlike a win', async () => {
  await openApp('#/analyse?board=1,0,2,0,1,9,1,0');
  await findText(/^Player 1’s best move: a proven win/);
  const controls = document.querySelectorAll('main :is(a, summary, button):not([data-cell])');
  expect([controls.length <= 15, screen.queryByText('Openings')]).toEqual([true, null]);
  await user.click(await findText('Other moves'));
  const chips = await screen.findAllByRole('img', { name: /^a proven/ });
  expect(chips.map(({ classList }) => classList.contains('behind'))).toEqual([false, true]);
});

test('a game can be replayed without the computer’s values', async () => {
  await openApp('#/analyse?board=1,0,2,0,1,9,1,0');
  await eventually(() => expect(document.querySelector('[data-value]')).not.toBeNull());
  await press('Menu');
  await press('Show what the computer thinks', 'checkbox');
  expect(document.querySelector('[data-value]')).toBeNull();
});
