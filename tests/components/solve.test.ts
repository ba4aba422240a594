import { cleanup, fireEvent, screen } from '@testing-library/svelte';
import { expect, test } from 'vitest';
import { bruteForce, manualEngine } from '../support/engine';
import { put, settle, testApp } from '../support/fakes';
import { at, under } from '../support/games';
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

/** South captures with pit 1, and wins. */
const CAPTURE = '1,0,2,0,1,9,1,0';

async function best() {
  await eventually(() => expect(document.querySelectorAll('[data-best]')).toHaveLength(1));
  return Number(document.querySelector('[data-best]').dataset.cell);
}

async function tap(index) {
  await boardIs('waiting');
  // A tap on the far store first, so that the same pit twice is no double tap.
  await fireEvent.click(document.querySelector('.far .store'));
  await fireEvent.click(cell(index));
}

async function paste(text) {
  await find('button', 'Erase');
  await user.paste(text);
}

test('an opening takes a rule, the switch and six digits, and nothing is said of who wins', async () => {
  const { games } = await openApp();
  await press(/^Best move/, 'link');
  await press('Avalanche', 'radio');
  await press('Both rows alike');
  for (const digit of '532446') await press(digit);
  await best();
  expect(counts()).toBe('5,3,2,4,4,6,0,5,3,2,4,4,6,0');
  expect(caption()).toMatch(/^Play pit \d\. ✓ [^.]*\.$/);
  expect(caption()).not.toMatch(/win|draw/);
  expect((await games.list()).games).toEqual([]);
});

test('large counts, slips and stores are typed in, and then it says who wins', async () => {
  await openApp('#/solve');
  await press(/^10\+/);
  await user.keyboard('27{Backspace}000000');
  await user.keyboard('00001');
  await best();
  expect(counts()).toBe('12,0,0,0,0,0,0,0,0,0,0,0,1,0');
  await press('Add stores');
  await user.keyboard('403');
  await press('Next');
  await best();
  expect([cell(6).dataset.count, cell(13).dataset.count]).toEqual(['40', '3']);
  expect(caption()).toMatch(/with best play you win\.$/);
});

test('stores that were only looked at are not given, and Erase gives an overwritten count back', async () => {
  await openApp('#/solve');
  await paste('1 0 0 0 0 3 1 0 0 0 0 2');
  await best();
  await press('Add stores');
  await fireEvent.click(cell(0));
  await user.keyboard('75{Backspace}{Backspace}');
  await press('Done');
  await best();
  expect(counts()).toBe('1,0,0,0,0,3,0,1,0,0,0,0,2,0');
  expect(caption()).not.toMatch(/win|draw/);
});

test('it follows a game to its end with moves that the solver confirms, and takes a slip back', async () => {
  const rule = 'capture-opposite';
  await openApp(`#/solve?board=2,1,3,4,2,2,1,5&turn=1&rule=${rule}`);
  const valueFor = (position) => (position.turn === 1 ? 1 : -1) * bruteForce(position, rule);
  let [answers, slipped] = [0, false];
  for (
    await best();
    board().dataset.state !== 'over';
    await eventually(() => expect(board().dataset.state).not.toMatch(/sowing|thinking/))
  ) {
    const position = at(counts(), Number(board().dataset.turn));
    const { variant } = under(rule, position);
    if (position.turn === 1) {
      const index = await best();
      expect(valueFor(variant.move(position, index - 4).after)).toBe(valueFor(position));
      answers++;
      await tap(index);
      continue;
    }
    expect([caption(), document.querySelector('[data-best]')]).toEqual([
      'Now tap what your opponent played.',
      null,
    ]);
    await tap(variant.legalPits(position)[0]);
    if (slipped) continue;
    slipped = true;
    await press('Undo');
    expect(counts()).toBe(String(position.cells));
  }
  expect([answers > 1, slipped]).toEqual([true, true]);
  expect(caption()).toMatch(/^The game is over/);
});

test('it survives a reload, half typed or half played, and never touches the game in play', async () => {
  const { storage, visit, game } = await openApp('#/open?moves=12');
  const before = game.record;
  await visit('#/solve');
  await press('7');
  await settle();
  cleanup();
  const second = await openApp('#/solve', { storage });
  await press('3');
  expect(counts()).toMatch(/^7,3,0,/);

  await second.visit('#/solve?moves=12');
  await tap(await best());
  const reached = counts();
  await eventually(() => expect(location.hash).toBe('#/solve'));
  cleanup();
  const third = await openApp('#/solve', { storage });
  await eventually(() => expect(counts()).toBe(reached));
  expect(third.game.record).toEqual(before);
  await press('New board');
  expect(counts()).toBe('0,0,0,0,0,0,0,0,0,0,0,0,0,0');
});

test('a pasted row is a position, and anything else is refused with nothing lost', async () => {
  await openApp('#/solve');
  await press('4');
  await paste('4,4,five');
  await findText(/^That is not a board/);
  await paste('200,0,0,200,0,0');
  await findText(/at most 250 stones/);
  expect(counts()).toMatch(/^4,0,0/);
  await press('Board and rules');
  await user.type(screen.getByLabelText('A row of counts'), `${CAPTURE}{Enter}`);
  expect([await best(), caption()]).toEqual([
    0,
    'Play pit 1. ✓ captures 10 stones, and with best play you win.',
  ]);
});

test('a bad link, a damaged draft and a stopped engine each say so or start afresh', async () => {
  const { storage } = testApp();
  await put(storage, 'solving', { draft: { cells: [1] }, moves: null });
  const { visit, engine } = await openApp('#/solve?board=1,2', { storage, engine: manualEngine() });
  await findText(/cannot be opened/);
  await press('Enter a board', 'link');
  await find('button', 'Erase');
  await visit(`#/solve?board=${CAPTURE}`);
  await boardIs('thinking');
  engine.requests.at(-1).fail(new Error());
  await findText(/^The computer has stopped/);
});

test('a slip with the rows alike, Edit or New board loses nothing, and a paste answers anew', async () => {
  await openApp('#/solve');
  await paste(CAPTURE);
  await best();
  await tap(2);
  const followed = counts();
  await press('Edit');
  await press('Both rows alike');
  await press('Both rows alike');
  await press('Done');
  await press('New board');
  await press('Close');
  expect(counts()).toBe(followed);
  await press('Undo');
  await eventually(() => expect(counts()).toBe(CAPTURE));
  await user.paste('1,1,0,0,2,2,0,0');
  await eventually(() => expect(counts()).toBe('1,1,0,0,2,2,0,0'));
  await best();
});
