import { fireEvent, screen, within } from '@testing-library/svelte';
import { expect, test } from 'vitest';
import { manualEngine } from '../support/engine';
import { played } from '../support/games';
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

const boardShows = (query) =>
  eventually(() => expect(counts()).toBe(String(played(query).position.cells)));
const preview = () => find('region', /^Read as/);

async function submit(text) {
  await openApp('#/games', { engine: manualEngine() });
  await press('Open a link or text');
  await user.click(screen.getByLabelText(/Paste a link/));
  await user.paste(text);
  await press('Open');
}

async function drop(...parts) {
  await find('heading', 'No games yet');
  await fireEvent.drop(window, {
    dataTransfer: { types: ['Files'], files: [new File(parts, 'game.txt')] },
  });
}

test('pasted moves are shown as they are read, by whichever rules are chosen', async () => {
  await submit('The final\n3-6 9-8 (12)\nAna wins');
  const first = await preview();
  expect(first.textContent).toMatch(
    /Mancala.*1\. 3-6 2-1.*South’s pits: 4, 4, 0, 5, 5, 0; store: 2/s,
  );
  within(first).getByText('The final');
  within(first).getByText('Ana wins');
  await press(/^Kalah/, 'radio');
  await findText(/cannot be read. Move \d .* is illegal/);
  await press('Open');
  expect(screen.queryByRole('region', { name: /^Read as/ })).toBeNull();
  await press(/^Mancala/, 'radio');
  await press('Open');
  await boardShows('stones=4&rule=capture-opposite&moves=3621');
  await find('button', 'Move 1, Player 2, pit 5');
});

test('names alone are no rules, and a changed text is shown again', async () => {
  await submit('[South "Ana"]\n[Site "Home"]\n1. 3-6 2-1');
  within(await preview()).getByText('[Site "Home"]');
  await user.type(screen.getByLabelText(/Paste a link/), ' 2. 5');
  await press('Open');
  expect((await preview()).textContent).toContain('2. 5');
  await press('Open');
  await boardShows('stones=4&rule=capture-opposite&moves=36215');
  await find('button', 'Move 1, Ana, pit 6');
});

test('a link in a comment is not followed', async () => {
  await submit('4 3 {Compare https://example.org/#/open?moves=5}');
  await preview();
});

test('a fault that no rules mend asks for none', async () => {
  await submit('[Rules "avalanche"]\n4 3');
  await findText(/The tag “Rules” is not known. Write “Rule”/);
  expect(screen.queryByRole('radio')).toBeNull();
});

test('a text file of moves opens in the same box, and a bad one names its move', async () => {
  await openApp('#/games', { engine: manualEngine() });
  await drop('[Stones "4"]\r\n\r\n1. 3-3');
  await findText('That text cannot be read. Move 2 (“3”) is illegal. Pit 3 is empty.');
  await press('Close');
  await drop('[South "Ana"]\r\n[Stones "4"]\r\n\r\n1. 3-6');
  await boardShows('stones=4&moves=36');
});

test('a file past the limit is refused unseen, unless the app wrote it', async () => {
  await openApp('#/games', { engine: manualEngine() });
  const text = (length) => `[Stones "4"]\n\n1. 4 {${'a'.repeat(length)}}`;
  for (const length of [1_100_000, 2_100_000]) {
    await drop(text(length));
    await findText(/longer than the limit/);
    expect(screen.getByLabelText(/Paste a link/).value).toBe('');
    await press('Close');
  }
  await drop('[Oversize "1"]\n', text(2_100_000));
  await boardShows('stones=4&moves=4');
});

test('a file in another encoding is refused', async () => {
  await openApp('#/games', { engine: manualEngine() });
  await drop('[South "Zo', new Uint8Array([0xeb]), '"]\n1. 4');
  await findText(/Save it as UTF-8/);
});

test('the editor takes the digits of any script', async () => {
  await openApp('#/analyse', { engine: manualEngine() });
  await press('Menu');
  await press('Edit');
  await user.keyboard('+٢');
  await press('Done');
  await find('button', 'Comment');
  await eventually(() => expect(cell(0).dataset.count).toBe('12'));
});

test.each([
  [{ key: '"', code: 'Digit3' }, '3'],
  [{ key: '3', code: 'Digit3', shiftKey: true }, '3'],
  [{ key: '٣', code: 'Digit3' }, '3'],
  [{ key: '३', code: 'Numpad3' }, '3'],
  [{ key: '#', code: 'Digit3', shiftKey: true }, ''],
  [{ key: 'PageDown', code: 'Numpad3' }, ''],
])('the key %j plays “%s”', async (key, moves) => {
  const { game } = await openApp('#/open?south=Ana');
  await boardIs('waiting');
  await fireEvent.keyDown(document.body, key);
  expect(game.record.moves).toBe(moves);
});
