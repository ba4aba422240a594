import { fireEvent, screen } from '@testing-library/svelte';
import { expect, test, vi } from 'vitest';
import { manualEngine } from '../support/engine';
import { at } from '../support/games';
import {
  boardIs,
  cell,
  counts,
  eventually,
  find,
  findText,
  openApp,
  press,
  user,
} from '../support/screen';

const ENDGAME = '2,0,1,2,2,0,31,0,3,3,1,0,2,25';
const hooks = (name) => [0, 1, 2, 3, 4, 5].map((index) => cell(index).dataset[name]);

test('every playable pit shows its proven value, a turn reads as one, and nothing is saved', async () => {
  const { storage } = await openApp(`#/analyse?board=${ENDGAME}`);
  await findText('Every value is proven.');
  expect(hooks('value')).toEqual(['2', undefined, '6', '4', '6', undefined]);
  expect(hooks('proven')[0]).toBe('true');
  expect(screen.getByText(/^Pit 5, then \d/)).toBeTruthy();
  expect(await storage.entries('game:')).toEqual([]);
});

test('estimates say so', async () => {
  const { engine } = await openApp('#/analyse?', { engine: manualEngine() });
  await boardIs('waiting');
  engine.requests[0].answer({
    depth: 9,
    moves: [{ pit: 1, value: -2.6, proven: false, line: [1] }],
  });
  await find('button', /Best: about 3 behind/);
  expect({ ...cell(1).dataset }).toMatchObject({ value: '-3', proven: 'false' });
  await press('Stop');
  await press('Go deeper');
  expect(engine.requests.map(({ signal }) => signal.aborted)).toEqual([true, true, false]);
});

test('moves can be tried and taken back without harming the game in play', async () => {
  const { game } = await openApp('#/open?moves=12', { engine: manualEngine() });
  const before = [game.record.moves, counts()];
  await press('Analyse', 'link');
  await findText('This game is still in play, so it now counts as helped.');
  await press('Back');
  await user.click(cell(3));
  expect(location.hash).toBe('#/analyse?moves=14');
  await press('Back');
  await user.click(cell(1));
  expect(screen.queryByText('Drop tries')).toBeNull();
  await press('Back');
  await user.click(cell(3));
  await press('Drop tries');
  expect(location.hash).toBe('#/analyse?moves=1');
  await press('Next');
  expect([game.record.moves, counts()]).toEqual(before);
});

test('the search stops when the page is hidden or the screen is left', async () => {
  const { engine } = await openApp('#/analyse', { engine: manualEngine() });
  await boardIs('waiting');
  const working = () => engine.requests.filter(({ signal }) => !signal.aborted).length;
  for (const hidden of [true, false]) {
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
    await fireEvent(document, new Event('visibilitychange'));
    expect(working()).toBe(hidden ? 0 : 1);
  }
  await press('Settings', 'link');
  await eventually(() => expect(working()).toBe(0));
});

test('a position is edited, shared and played out', async () => {
  const { game } = await openApp('#/analyse');
  await press('Edit');
  await press('Even start');
  await user.selectOptions(screen.getByLabelText('Pits a side'), '2');
  await press('Clear');
  await press('Analyse');
  await findText(/The game is over in this position/);
  await user.type(screen.getByLabelText('South’s pit 1'), '300');
  await findText(/at most 250 stones/);
  await user.keyboard('{Backspace}{Backspace}');
  await user.type(screen.getByLabelText('North’s pit 2'), '2');
  await user.type(screen.getByLabelText('North’s Kalah'), '5');
  await press('North', 'radio');
  await user.selectOptions(screen.getByLabelText('Last stone'), 'Avalanche');
  await press('Analyse');
  expect(counts()).toBe('3,0,0,0,2,5');

  await press('Share');
  expect(screen.getByLabelText('Link').value).toMatch(
    /#\/analyse\?seal=[\w-]+&pits=2&rule=avalanche&board=3,0,0,0,2,5&turn=1&id=\w+$/,
  );
  await press('Close');
  await press('Play out');
  await press('Start game');
  expect(game.record).toMatchObject({
    start: { turn: 1 },
    near: 1,
    players: [{ level: 6 }, { level: null, helped: true }],
  });
});

test('a bad link shows its cause', async () => {
  await openApp('#/analyse?pits=9');
  expect((await findText(/cannot be opened/)).getAttribute('role')).toBe('alert');
});

test('a game played out from a set position is no unhelped win', async () => {
  await openApp('#/analyse?board=0,0,0,0,0,1,200,1,0,0,0,0,0,0');
  await press('Play out');
  await press('Start game');
  await find('button', 'Hint');
  await boardIs('waiting');
  await user.click(cell(5));
  await findText('Helped: the game began from a set position.');
  await press('Games', 'link');
  await press('Records', 'link');
  const figure = async (name) =>
    (await screen.findByText(name, { selector: 'dt' })).nextElementSibling.textContent;
  expect([await figure('Won'), await figure('Helped wins')]).toEqual(['0', '1']);
});

test('a position can be played out by two people', async () => {
  const { game } = await openApp(`#/analyse?board=${ENDGAME}&turn=1`);
  await press('Play out');
  await press('Two players', 'radio');
  await press('Start game');
  expect([game.here, game.record.near, game.record.start]).toEqual([[0, 1], 1, at(ENDGAME, 1)]);
});

test('the analysis of a finished game keeps that game in its address', async () => {
  await openApp('#/open?moves=2&resigned=0');
  await press('Analyse', 'link');
  await eventually(() => expect(location.hash).toBe('#/analyse?moves=2&resigned=0'));
});
