import { fireEvent, screen, within } from '@testing-library/svelte';
import { describe, expect, test, vi } from 'vitest';
import { put, testApp } from '../support/fakes';
import { playedBy, WHOLE_GAME } from '../support/games';
import {
  boardIs,
  caption,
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
  `${WHOLE_GAME}&south=Bo&computer=1:2`,
];

async function openLibrary(hash = '#/games', games = GAMES) {
  const tab = testApp();
  await tab.games.saveAll(
    games.map((query, i) => ({ key: `k${i}`, record: playedBy(query, { order: i }), base: null })),
  );
  return openApp(hash, { storage: tab.storage });
}

const listed = () =>
  [...document.querySelectorAll('[data-game]')].map(({ dataset }) => dataset.game);
const expectListed = (...keys) => eventually(() => expect(listed()).toEqual(keys));
async function pressIn(key, name) {
  const card = within(document.querySelector(`[data-game=${key}]`));
  await user.click(card.getByRole('button', { name: 'More' }));
  await press(name);
}

describe('the library', () => {
  test('lists unfinished games first, names as text, with no board hooks', async () => {
    await openLibrary();
    await expectListed('k1', 'k2', 'k0');
    expect(screen.getByText('<b>Cy😀 v Guest')).toBeTruthy();
    expect(document.querySelector('[data-board], [data-cell]')).toBeNull();
  });

  test('searches by name and filters by that player’s result', async () => {
    await openLibrary();
    await user.type(await find('searchbox', 'Search by name'), 'BO');
    await expectListed('k2', 'k0');
    await user.selectOptions(screen.getByLabelText('Show'), 'Won');
    await expectListed('k0');
    await user.selectOptions(screen.getByLabelText('Show'), 'Drawn');
    await findText(/No game matches/);
  });

  test('coming back from a game keeps the search, the filter and the card', async () => {
    await openLibrary();
    await user.type(await find('searchbox', 'Search by name'), 'bo');
    await user.selectOptions(screen.getByLabelText('Show'), 'Won');
    await findText(/1 game, won by bo/i);
    await pressIn('k0', 'Replay');
    await press('Back to Games', 'link');
    await expectListed('k0');
    expect(screen.getByRole('searchbox').value).toBe('bo');
    await eventually(() => expect(document.activeElement.textContent).toBe('Ann v Bo'));
  });

  test('a game is shared from its card', async () => {
    navigator.share = vi.fn(async () => {});
    await openLibrary();
    await expectListed('k1', 'k2', 'k0');
    await pressIn('k1', 'Share');
    await find('dialog', 'Share this game');
    await press('Share');
    expect(navigator.share.mock.calls[0][0].text).toContain(
      'south=%3Cb%3ECy%F0%9F%98%80&moves=12&id=test',
    );
    delete navigator.share;
  });

  test('shows a long list a page at a time', async () => {
    await openLibrary('#/games', Array(30).fill(''));
    await press('Show more');
    expect(listed()).toHaveLength(30);
  });

  test('continues a game; deleting it can be undone', async () => {
    const { game, visit } = await openLibrary();
    await press('<b>Cy😀 v Guest');
    await boardIs('waiting');
    await visit('#/games');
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
    await games.hear({ writes: 99 });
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

  test('its players are offered for a new game', async () => {
    await openLibrary('#/home');
    await press(/^Together/);
    const faces = within(await find('group', 'On this side')).getAllByRole('radio');
    expect(faces.map(({ labels }) => labels[0].textContent.trim())).toEqual([
      'Bo',
      'Ann',
      '<b>Cy😀',
      'Guest',
    ]);
  });
});

test('a replay steps by button, key and list', async () => {
  await openLibrary('#/games/k0');
  await press('Next');
  expect(caption()).toBe('Ann sowed pit 4.');
  await user.keyboard('{End}');
  expect(caption()).toContain('Bo wins, 29–\u206019.');
  await user.click(screen.getAllByRole('button', { name: /^Move 3,/ })[0]);
  await user.keyboard('{ArrowLeft}');
  expect(document.querySelector('[aria-current=step]').ariaLabel).toContain('Move 2,');
});

test('records show one person’s head-to-head scores, under the names that people have now', async () => {
  const { visit } = await openLibrary('#/games/records');
  await find('heading', 'Bo');
  await find('row', 'Ann 1 0 0');
  await find('row', 'Chili 0 0 1');
  await visit('#/people');
  await press('Edit Bo');
  await user.type(await find('textbox', /^Name/), 'b{Enter}');
  await visit('#/games/records');
  await find('heading', 'Bob');
  await press('Ann', 'radio');
  await find('row', 'Bob 0 0 1');
  expect(screen.queryByRole('row', { name: /Chili/ })).toBeNull();
});

test('streaks and the chart wait for a history, which two who are joined share', async () => {
  const { visit } = await openLibrary('#/games/records', [
    ...Array(5).fill(`${WHOLE_GAME}&south=Ann`),
    `${WHOLE_GAME}&south=Anne`,
  ]);
  await findText('Best streak');
  await press('Anne', 'radio');
  await find('heading', 'Anne');
  expect(screen.queryByText('Best streak')).toBeNull();
  expect(screen.queryByRole('img', { name: /^Wins less losses/ })).toBeNull();
  await visit('#/people');
  await press('Edit Anne');
  await user.type(await find('textbox', /^Name/), '{Backspace}');
  await press('Same person as…');
  await press('Join them');
  await visit('#/games/records');
  await find('img', 'Wins less losses over 6 games, now -6');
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

  test('its tab saves files, and shows the last backup and whether storage is persistent', async () => {
    const saved = [];
    URL.createObjectURL = (file) => (saved.push(file.name), '#');
    vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
    navigator.storage = { persisted: async () => false, persist: async () => true };
    await openLibrary('#/games/backup');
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
