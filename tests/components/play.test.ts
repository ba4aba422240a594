import { fireEvent, screen } from '@testing-library/svelte';
import { describe, expect, test } from 'vitest';
import { manualEngine } from '../support/engine';
import { faultyStorage } from '../support/fakes';
import { WHOLE_GAME } from '../support/games';
import {
  board,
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

/** What the eye reads at one end of the table. */
const shownAt = (edge) => document.querySelector(`.edge.${edge} .line`)?.textContent ?? '';
const steps = () =>
  [...document.querySelectorAll('.steps button')].map(
    (each) => each.ariaLabel ?? each.textContent.trim(),
  );

describe('a new game', () => {
  test.each([
    [[/^Together/, 'Start game'], ['person', 'guest'], /^\w+ starts\.$/],
    [['Play'], ['person', 'computer'], /^You start\.$/],
  ])(
    '%s starts the default game from Home, and hands the focus to the board',
    async (taps, kinds, told) => {
      const { game } = await openApp();
      expect(screen.queryByRole('dialog')).toBeNull();
      for (const tap of taps) await press(tap);
      await boardIs('waiting');
      expect([counts(), caption()]).toEqual([
        '6,6,6,6,6,6,0,6,6,6,6,6,6,0',
        expect.stringMatching(told),
      ]);
      expect(game.record.players.map(({ kind }) => kind)).toEqual(kinds);
      await eventually(() => expect(document.activeElement).toBe(cell(0)));
    },
  );

  test('takes names as text, and custom rules', async () => {
    const { game, people } = await openApp();
    people.describe(people.current.id, { name: '<i>Ann</i>' });
    await press(/^Together/);
    await press('Change');
    await press(/^Avalanche/, 'radio');
    await press(/^Custom/, 'radio');
    await user.selectOptions(await find('combobox', 'Pits a side'), '3');
    await user.selectOptions(screen.getByLabelText('Stones a pit'), '2');
    await press(/^One stone to each pit/, 'radio');
    await user.click(screen.getAllByRole('radio', { name: 'It stays there' })[0]);
    await press(/Pie rule/, 'checkbox');
    await press(/Random start/, 'checkbox');
    await press('Start game');
    expect(game.record.rules).toEqual({ pits: 3, stones: 2, rule: 'no-capture', pie: true });
    expect(counts()).toBe('2,2,2,0,2,2,2,0');
    expect(caption()).toBe('<i>Ann</i> starts.');
  });

  test('refuses a name that is too long, and keeps what was typed', async () => {
    const { people } = await openApp();
    await press(/^A friend/);
    const field = await find('textbox', 'Your name');
    await user.type(field, 'a'.repeat(41));
    expect(screen.getByRole('alert').textContent).toContain('40 characters');
    expect([field.value.length, people.current.name]).toEqual([41, null]);
  });

  test('refuses a head start that a swap would hand over', async () => {
    const { store } = await openApp();
    await press(/^Together/);
    await press('Change');
    await user.selectOptions(screen.getByLabelText('Head start for'), 'Guest');
    await press(/^Custom/, 'radio');
    await press(/Pie rule/, 'checkbox');
    await press('Start game');
    expect([screen.getByRole('alert').textContent, store.current]).toEqual([
      expect.stringContaining('pie rule'),
      null,
    ]);
  });
});

describe('the board', () => {
  test('pits are named buttons, and a move is announced in a sentence', async () => {
    await openApp('#/open?south=Ann');
    await press('Ann, pit 1, 6 stones. Lands in your store: go again.');
    expect(counts()).toBe('0,7,7,7,7,7,1,6,6,6,6,6,6,0');
    expect(caption()).toBe('Ann sowed pit 1 and goes again.');
    expect(shownAt('near')).toBe('Ann goes again.');
  });

  test.each([
    [0, 'Pit 1 is empty.', 'That pit is empty.'],
    [6, 'Only pits 1 to 6 can be played.', 'Only the small pits can be played.'],
    [8, 'It is Player 1’s turn.', 'It is Player 1’s turn.'],
  ])('cell %i is refused with its reason, briefly', async (index, reason, shown) => {
    const { game, clock } = await openApp('#/open?moves=1');
    await user.click(cell(index));
    expect(screen.getByRole('alert').textContent).toBe(reason);
    expect(shownAt('near')).toBe(shown);
    expect(game.record.moves).toBe('1');
    await clock.advance(5000);
    expect(screen.queryByRole('alert')).toBeNull();
  });

  test('a refusal gives way to the next move', async () => {
    await openApp('#/open?moves=1');
    await user.click(cell(0));
    await user.click(cell(1));
    await eventually(() => expect(screen.queryByRole('alert')).toBeNull());
  });

  test.each([
    ['', 'near'],
    ['computer=0:1', 'near'],
    ['side=1&moves=2', 'far'],
  ])(
    'in “%s” the first colour is at the %s end, on the plate as on the store',
    async (query, edge) => {
      const { game } = await openApp(`#/open?${query}`, { engine: manualEngine() });
      await find('group', 'Board');
      const seat = edge === 'near' ? game.record.near : 1 - game.record.near;
      expect(document.querySelector('.plate.sun').closest('.edge').matches(`.${edge}`)).toBe(true);
      expect(cell(7 * seat + 6).parentElement.matches('.sun')).toBe(true);
    },
  );

  test('a playable pit lights as soon as it is pressed', async () => {
    await openApp('#/open?');
    await fireEvent.pointerDown(cell(1));
    expect(cell(1).querySelector('.source')).toBeTruthy();
    await fireEvent.pointerUp(cell(1));
    expect(cell(1).querySelector('.source')).toBeNull();
  });

  test('pointing at a pit previews it', async () => {
    await openApp('#/open?');
    await user.hover(cell(0));
    expect(screen.getByText('Go again')).toBeTruthy();
    expect(caption()).toBe('Player 1 starts.');
    await user.unhover(cell(0));
    expect(screen.queryByText('Go again')).toBeNull();
  });

  test('during sowing a tap only skips, and a double tap does not even do that', async () => {
    const { preferences, game } = await openApp('#/open?');
    preferences.systemReducesMotion = false;
    await fireEvent.click(cell(0));
    await fireEvent.click(cell(0));
    expect([board().dataset.state, cell(1).dataset.count]).toEqual(['sowing', '6']);
    await fireEvent.click(cell(1));
    await boardIs('waiting');
    expect(game.record.moves).toBe('1');
  });

  test('a tap is not lost while a change that moves no stone is being written', async () => {
    const { storage, store, game } = await openApp('#/open?moves=1');
    storage.hold();
    store.markHelped(store.current);
    await boardIs('sowing');
    await fireEvent.click(cell(1));
    storage.release();
    await boardIs('waiting');
    expect(game.record.moves).toBe('12');
  });

  test('number keys play unless a dialog is open or they are turned off', async () => {
    const { preferences, game } = await openApp('#/open?');
    await user.keyboard('2');
    await press('Menu');
    await press('How to play');
    await find('dialog', 'How to play');
    await user.keyboard('3');
    await press('Got it');
    await preferences.change({ numberKeys: false });
    await user.keyboard('4');
    expect(game.record.moves).toBe('2');
  });

  test('arrow keys move between pits', async () => {
    await openApp('#/open?');
    cell(0).focus();
    await user.keyboard('{ArrowRight}{ArrowUp}');
    expect(document.activeElement).toBe(cell(11));
  });

  test('face to face, the far player has their own caption, refusals and result', async () => {
    const { preferences } = await openApp('#/open?board=1,0,0,0,1,5&turn=1');
    await preferences.change({ faceToFace: true });
    await user.click(cell(3));
    expect(screen.getByRole('alert').closest('.faceToFace .far')).toBeTruthy();
    await user.click(cell(0));
    expect(screen.getByRole('alert').closest('.near')).toBeTruthy();
    await user.click(cell(4));
    await find('heading', 'Player 2 wins!');
    expect(screen.getAllByText('Player 2 wins!')).toHaveLength(2);
    expect(shownAt('far')).toMatch(/swept up/);
    expect(shownAt('far')).toBe(shownAt('near'));
  });

  test('the swap says whose it is, and face to face it is offered at their end', async () => {
    const { preferences } = await openApp('#/open?pie=1&moves=2&north=Bo');
    expect((await find('button', 'Swap sides')).title).toBe('Bo may swap sides.');
    expect(shownAt('near')).toBe('Bo may swap sides.');
    await preferences.change({ faceToFace: true });
    expect((await find('button', 'Swap sides')).closest('.far')).toBeTruthy();
    expect([shownAt('far'), shownAt('near')]).toEqual(['Bo may swap sides.', '']);
  });

  test('after a swap the board turns, and names follow their owners', async () => {
    await openApp('#/open?pie=1&moves=2&south=Ann');
    const top = (index) => parseFloat(cell(index).parentElement.style.top);
    expect(top(0)).toBeGreaterThan(top(7));
    await press('Swap sides');
    expect(top(0)).toBeLessThan(top(7));
    expect(cell(7).textContent).toContain('Ann, pit 1');
  });
});

describe('around the board', () => {
  test('undo, and a redo that is there only when it can be used', async () => {
    const { game } = await openApp('#/open?moves=12');
    await press('Undo');
    expect(game.record.moves).toBe('1');
    expect(steps()).toEqual(['Undo', 'Redo']);
    await press('Redo');
    expect([game.record.moves, steps()]).toEqual(['12', ['Undo', 'Hint']]);
  });

  test('whichever of Hint and Redo has no room is in the menu', async () => {
    const { game, store } = await openApp('#/open?moves=12', { engine: manualEngine() });
    await press('Undo');
    await press('Menu');
    await press('Hint');
    expect(caption()).toBe('Looking for a good move…');
    store.setWatched(false);
    await eventually(() => expect(steps()).toEqual(['Undo', 'Hint']));
    await press('Menu');
    await press('Redo');
    expect(game.record.moves).toBe('12');
  });

  test('resigning asks who, and shows no score', async () => {
    const { game } = await openApp('#/open?moves=2');
    await press('Menu');
    await press('Resign');
    expect(game.over).toBe(false);
    await press('Player 1 resigns');
    const result = await find('region', 'Player 2 wins!');
    expect(result.textContent).toContain('Player 1 resigned.');
    expect(result.textContent).not.toContain('–');
  });

  test('a question about one game is not left open over another', async () => {
    const { visit } = await openApp('#/open?moves=2');
    await press('Menu');
    await press('Resign');
    await visit('#/open?moves=3');
    await eventually(() => expect(screen.queryByRole('dialog')).toBeNull());
  });

  test('a watched game can be claimed, and its end offers a rematch with the other starter', async () => {
    await openApp(`#/open?${WHOLE_GAME}`);
    await find('heading', 'Player 2 wins');
    await press('Claim it as my game');
    await find('heading', 'Guest wins!');
    expect(screen.getAllByText('29–\u206019')).not.toEqual([]);
    await press('Rematch');
    expect(caption()).toBe('Guest starts.');
  });

  test('how to play is for the rules in hand', async () => {
    await openApp('#/open?rule=avalanche&pie=1');
    await press('Menu');
    await press('How to play');
    await find('heading', 'Avalanche');
    expect(screen.getByRole('heading', { name: 'Pie rule' })).toBeTruthy();
  });

  test('how to play loops its moves, with no hooks, until it is closed', async () => {
    const { preferences, clock } = await openApp('#/open?');
    preferences.systemReducesMotion = false;
    await press('Menu');
    await press('How to play');
    const dialog = await find('dialog', 'How to play');
    const hands = [];
    for (let step = 0; step < 24; step++) {
      await clock.advance(400);
      hands.push(Number(dialog.querySelector('.demo').querySelector('.hand') !== null));
    }
    expect([hands.join(''), dialog.querySelector('[data-cell]')]).toEqual([
      expect.stringMatching(/1+0+1+/),
      null,
    ]);
    await press('Got it');
    await clock.advance(3000);
    expect(clock.timers.size).toBe(0);
  });

  test('a bad link shows its cause until it is dismissed', async () => {
    await openApp('#/open?moves=11');
    expect((await find('alert')).textContent).toContain('Move 2');
    expect(screen.queryByRole('dialog')).toBeNull();
    await press('Dismiss');
    expect(screen.queryByRole('alert')).toBeNull();
  });

  test('a bad link’s notice goes when a good one opens', async () => {
    const { visit } = await openApp('#/open?moves=9');
    await findText(/cannot be opened/);
    await visit('#/open?moves=2&id=abc');
    await boardIs('waiting');
    expect(screen.queryByRole('alert')).toBeNull();
  });

  test('Back closes a dialog and stays on the screen, and so does a tap outside', async () => {
    await openApp('#/settings');
    await press('Home', 'link');
    await press('Play');
    await press('Menu');
    await find('dialog', 'This game');
    history.back();
    await eventually(() => expect(screen.queryByRole('dialog')).toBeNull());
    await press('Menu');
    await user.click(await find('heading', 'This game'));
    await user.click(await find('dialog', 'This game'));
    expect([screen.queryByRole('dialog'), location.hash]).toEqual([null, '#/play']);
    history.back();
    await find('link', 'Settings');
  });

  test('a notice lasts while the game is not being saved', async () => {
    const storage = faultyStorage();
    await openApp('#/open?', { storage });
    storage.fault = 'QuotaExceededError';
    await user.click(cell(0));
    await findText(/not being saved: storage is full/);
    storage.fault = null;
    await press('Retry');
    await eventually(() => expect(screen.queryByRole('alert')).toBeNull());
  });
});
