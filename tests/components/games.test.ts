import { cleanup, fireEvent, screen, within } from '@testing-library/svelte';
import { describe, expect, test, vi } from 'vitest';
import { put, testApp } from '../support/fakes';
import { recordOf, WHOLE_GAME } from '../support/games';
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
import { fixture } from '../support/vectors';

const GAMES = [
  `${WHOLE_GAME}&south=Ann&north=Bo`,
  'moves=12&south=%3Cb%3ECy😀',
  `${WHOLE_GAME}&south=bo&computer=1:2`,
];

async function openLibrary(hash = '#/games', games = GAMES) {
  const tab = testApp();
  await tab.games.saveAll(
    games.map((query, i) => ({ key: `k${i}`, record: recordOf(query, { order: i }), base: null })),
  );
  return openApp(hash, { storage: tab.storage });
}

const listed = () =>
  [...document.querySelectorAll('[data-game]')].map(({ dataset }) => dataset.game);
const expectListed = (...keys) => eventually(() => expect(listed()).toEqual(keys));
const pressIn = (key, name) =>
  user.click(within(document.querySelector(`[data-game=${key}]`)).getByRole('button', { name }));

describe('the library', () => {
  test('lists unfinished games first, names as text, with no board hooks', async () => {
    await openLibrary();
    await expectListed('k1', 'k2', 'k0');
    expect(screen.getByText('<b>Cy😀 v Player 2')).toBeTruthy();
    expect(document.querySelector('[data-board], [data-cell]')).toBeNull();
  });

  test('searches by name and filters by that player’s result', async () => {
    await openLibrary();
    await user.type(await find('searchbox', 'Search by name'), 'BO');
    await expectListed('k2', 'k0');
    await user.selectOptions(screen.getByLabelText('Result'), 'Won');
    await expectListed('k0');
    await user.selectOptions(screen.getByLabelText('Result'), 'Drawn');
    await findText(/No game matches/);
  });

  test('shows a long list a page at a time', async () => {
    await openLibrary('#/games', Array(30).fill(''));
    await press('Show more');
    expect(listed()).toHaveLength(30);
  });

  test('continues a game; deleting it can be undone', async () => {
    const { game } = await openLibrary();
    await press('Continue');
    await boardIs('waiting');
    await press('Games', 'link');
    await expectListed('k1', 'k2', 'k0');
    await pressIn('k1', 'Delete');
    await expectListed('k2', 'k0');
    await press('Undo');
    await expectListed('k1', 'k2', 'k0');
    expect(game.record.moves).toBe('12');
  });

  test('reports an unreadable game beside the others, and follows another tab', async () => {
    const { games, storage } = await openLibrary();
    await put(storage, 'game:bad', 'junk');
    await games.hear(null);
    await findText(/1 saved game could not be read/);
    expect(listed()).toHaveLength(3);
  });

  test.each([
    ['#/games', 'No games yet'],
    ['#/games/records', 'No records yet'],
    ['#/games/gone', 'No such game'],
  ])('with nothing saved, %s says so', async (hash, heading) => {
    await openApp(hash);
    expect(await find('heading', heading)).toBeTruthy();
  });

  test('suggests known names in a new game', async () => {
    await openLibrary('#/play');
    await press('Options');
    await user.click(await find('combobox', 'First player'));
    await eventually(() =>
      expect([...document.querySelectorAll('datalist option')].map(({ value }) => value)).toEqual([
        'bo',
        '<b>Cy😀',
        'Ann',
      ]),
    );
  });
});

test('a replay steps by button, key, list and slider, and plays on as a new game', async () => {
  const { game, storage } = await openLibrary('#/games/k0');
  await press('Next');
  expect(caption()).toBe('Ann sowed pit 4.');
  await user.keyboard('{End}');
  expect(caption()).toContain('Bo wins, 29–19.');
  await press(/^Move 3,/);
  await user.keyboard('{ArrowLeft}');
  await findText('Move 2 of 23');
  await fireEvent.input(screen.getByRole('slider'), { target: { value: 5 } });
  await press('Play on');
  await boardIs('waiting');
  expect(game.record.moves).toBe('41532');
  expect(await storage.entries('game:')).toHaveLength(4);
});

test('records show head-to-head scores, and a person can be renamed', async () => {
  await openLibrary('#/games/records');
  await find('heading', 'Against Casual');
  await find('row', 'Ann 1 0 0');
  await press('Rename bo');
  const field = screen.getByLabelText(/New name/);
  await user.clear(field);
  await findText('A name cannot be empty.');
  await user.type(field, 'ann');
  await findText(/Ann has played against this person/);
  await user.type(field, 'e{Enter}');
  await find('heading', 'anne');
  await find('row', 'anne 0 0 1');
});

test('streaks and the chart wait for a history, and two people who never met can be merged', async () => {
  await openLibrary('#/games/records', [
    ...Array(5).fill(`${WHOLE_GAME}&south=Ann`),
    `${WHOLE_GAME}&south=Anne`,
  ]);
  await find('heading', 'Anne');
  expect(screen.getAllByText('Best streak')).toHaveLength(1);
  await press('Rename Anne');
  await user.type(screen.getByLabelText(/New name/), '{Backspace}');
  await press('Merge the two');
  await find('img', 'Wins less losses over 6 games, now -6');
});

describe('links', () => {
  test('a game by link offers Send once my turn has passed, and the friend sees their side', async () => {
    await openApp();
    await press('Invite a friend');
    await press('Start game');
    await boardIs('waiting');
    expect(screen.queryByRole('button', { name: 'Send' })).toBeNull();
    await user.click(cell(1));
    await boardIs('waiting');
    await user.click(cell(8));
    await findText('It is Player 2’s turn. Their move comes by link.');
    await press('Send');
    await find('img', 'QR code of the link');
    await press('Copy link');
    const link = await navigator.clipboard.readText();
    expect(link).toMatch(/#\/open\?side=1&moves=2&id=\w{12}$/);

    cleanup();
    const { game } = await openApp('#/games');
    await press('Open a link');
    await user.type(screen.getByLabelText(/Paste a link/), 'hello');
    await press('Open');
    await findText(/no Kalah link/);
    await user.type(screen.getByLabelText(/Paste a link/), ` ${link}!`);
    await press('Open');
    await eventually(() => expect(game.blank).toBe(false));
    await boardIs('waiting');
    expect([counts(), game.record.near]).toEqual(['6,0,7,7,7,7,1,7,6,6,6,6,6,0', 1]);
  });

  test('a game by link can be made one on this device', async () => {
    const { game } = await openApp('#/open?side=0&moves=2');
    await press('Menu');
    await press('Play on this device');
    await boardIs('waiting');
    await user.click(cell(8));
    expect(game.record).toMatchObject({ moves: '22', remote: false });
  });

  test('the share sheet is used where there is one', async () => {
    navigator.share = vi.fn(async () => {});
    await openLibrary();
    await expectListed('k1', 'k2', 'k0');
    await pressIn('k1', 'Share');
    await user.click(
      within(await find('dialog', 'Share this game')).getByRole('button', { name: 'Share' }),
    );
    expect(navigator.share.mock.calls[0][0].url).toContain(
      'south=%3Cb%3ECy%F0%9F%98%80&moves=12&id=test',
    );
    delete navigator.share;
  });
});

describe('backup', () => {
  test('a dropped file is imported and reported; a picked bad one changes nothing', async () => {
    await openApp('#/games');
    await find('heading', 'No games yet');
    await fireEvent.drop(window, {
      dataTransfer: {
        types: ['Files'],
        files: [new File([fixture('backup-format-1.json')], 'b.json')],
      },
    });
    await findText('Games: 3 added, 0 continued, 0 already there, 1 unreadable.');
    await findText(/Game 4 in the file: .*newer version/);
    await press('Done');
    await user.upload(document.querySelector('[type=file]'), new File(['{"a'], 'b.json'));
    await findText(/cut short.*Nothing was changed/);
    await eventually(() => expect(listed()).toHaveLength(3));
  });

  test('settings save files, and show the last backup and whether storage is persistent', async () => {
    const saved = [];
    URL.createObjectURL = (file) => (saved.push(file.name), '#');
    vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
    navigator.storage = { persisted: async () => false, persist: async () => true };
    await openLibrary('#/settings');
    await findText(/No backup has been made yet.*is not granted/s);
    await press('Back up');
    await press('Export CSV');
    await eventually(() => expect(saved).toHaveLength(2));
    await press('Ask for persistent storage');
    await findText(/Last backup: .*2026.*is granted/s);
    expect(saved).toEqual([
      expect.stringMatching(/^kalah-backup-.*\.json$/),
      expect.stringMatching(/\.csv$/),
    ]);
  });
});
