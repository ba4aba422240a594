import { cleanup, screen, within } from '@testing-library/svelte';
import { describe, expect, test } from 'vitest';
import { OPPONENTS } from '../../src/game/opponents';
import { DEFAULT_RULES } from '../../src/game/rules';
import { standingOf } from '../../src/game/standings';
import { localEngine, manualEngine } from '../support/engine';
import { afterLinks, settle, testApp } from '../support/fakes';
import { played, playedBy, WHOLE_GAME } from '../support/games';
import { deviceOf, everybody, listed, named, namesAt, send, start } from '../support/people';
import {
  board,
  boardIs,
  cell,
  eventually,
  find,
  findText,
  openApp,
  press,
  user,
} from '../support/screen';

const all = (selector) => [...document.querySelectorAll(selector)];
const textOf = ({ textContent }) => textContent.replace(/\s+/g, ' ').trim();
const atHome = () => find('link', /Change who is playing/);
const opponent = (id) => document.querySelector(`[data-opponent="${id}"]`);
const faces = () => all('[data-person]').map(textOf);
const expectFaces = (...names) => eventually(() => expect(faces()).toEqual(names));
const waiting = () => all('[aria-label="Waiting for you"] button').map(textOf);
const expectWaiting = (...cards) => eventually(() => expect(waiting()).toEqual(cards));
const faceAt = async (edge, name) => within(await find('group', edge)).getByRole('radio', { name });
const pick = async (edge, name) => user.click(await faceAt(edge, name));

/** Opens the app on what a device has stored. The computer never moves. */
async function reopen({ storage }, hash = '#/home', overrides = {}) {
  await settle();
  cleanup();
  return openApp(hash, { storage, engine: manualEngine(), ...overrides });
}

/** A device with these games, on which each name is a person. */
async function deviceWith(...queries) {
  const tab = testApp();
  await tab.games.saveAll(
    queries.map((query, i) => ({
      key: `k${i}`,
      record: playedBy(query, { id: `g${i}`, order: i }),
      base: null,
    })),
  );
  return tab;
}

async function become(tab, name) {
  await tab.visit('#/home');
  await user.click(await atHome());
  await press(name);
  await atHome();
}

async function startGame() {
  await press('Start game');
  await eventually(() => expect(location.hash).toBe('#/play'));
  await boardIs('waiting');
}

describe('with no hash', () => {
  test('an unfinished game is on the board', async () => {
    const { game } = await reopen(await afterLinks('moves=12'), '');
    await boardIs('waiting');
    expect([location.hash, game.record.moves]).toEqual(['#/play', '12']);
  });

  test.each([
    ['no game', []],
    ['a finished game', [WHOLE_GAME]],
  ])('%s gives Home', async (_, links) => {
    await reopen(await afterLinks(...links), '');
    await atHome();
    expect([location.hash, board(), waiting()]).toEqual(['#/home', null, []]);
  });
});

test('a first visit plays in one tap, and that player can be named later', async () => {
  const first = await openApp('', { engine: manualEngine() });
  expect([all('dialog, input'), all('[data-opponent]')]).toEqual([[], [opponent(1)]]);
  await user.click(opponent(1));
  await boardIs('waiting');
  first.game.play(1);
  first.game.resign(0);

  const tab = await reopen(first, '#/people');
  await press('Edit Fox');
  await user.type(await find('textbox', /^Name/), 'Mia{Enter}');
  await expectFaces('Mia');
  await tab.visit('#/games/records');
  await find('heading', 'Mia');
  await find('row', 'Sprout 0 0 1');
  expect(namesAt(tab)).toEqual(['Mia', 'Sprout']);
});

describe('changing person', () => {
  test('takes two taps, and lasts', async () => {
    const tab = await reopen(deviceOf('Ann', 'Bo'));
    await user.click(await atHome());
    await expectFaces('Ann', 'Bo');
    const hooks = all('button[data-person]');
    expect(hooks.map((each) => [each.dataset.person, each.getAttribute('aria-current')])).toEqual([
      [named(tab, 'Ann').id, 'true'],
      [named(tab, 'Bo').id, 'false'],
    ]);
    await user.click(hooks[1]);
    expect(textOf(await atHome())).toMatch(/^Bo /);
    await reopen(tab);
    expect(textOf(await atHome())).toMatch(/^Bo /);
  });

  test('changes the rules', async () => {
    const tab = await reopen(deviceOf('Ann', 'Bo'), '#/opponents');
    await press('Change');
    expect(all('[data-opponent]').map(({ dataset }) => dataset.opponent)).toEqual(OPPONENTS);
    await press(/^Mancala/, 'radio');
    await user.click(opponent(4));
    await boardIs('waiting');
    for (const [name, id, rule, stones] of [
      ['Bo', '1', 'capture-always', 6],
      ['Ann', '1', 'capture-opposite', 4],
    ]) {
      await become(tab, name);
      await user.click(opponent(id));
      await boardIs('waiting');
      expect(tab.game.record).toMatchObject({
        rules: { rule, stones },
        players: [{ person: named(tab, name).id }, { opponent: id }],
      });
    }
  });

  test('changes the stars', async () => {
    const tab = await reopen(
      await deviceWith(
        `${WHOLE_GAME}&north=Ann&computer=0:2`,
        `${WHOLE_GAME}&south=Bo&computer=1:2`,
      ),
    );
    for (const [name, record, stars] of [
      ['Ann', 'Won 1 · drawn 0 · lost 0', ['Beaten moving second']],
      ['Bo', 'Won 0 · drawn 0 · lost 1', []],
    ]) {
      await become(tab, name);
      await press('Change', 'link');
      expect((await findText(record)).closest('button')).toBe(opponent(2));
      expect(all('.stars .won').map((star) => star.getAttribute('aria-label'))).toEqual(stars);
    }
  });

  test('changes the lessons', async () => {
    const device = deviceOf('Ann', 'Bo');
    device.people.finish('lesson', 'laps');
    const tab = await reopen(device);
    for (const [name, done] of [
      ['Bo', []],
      ['Ann', ['#/learn/lessons/laps']],
    ]) {
      await become(tab, name);
      await press('Learn', 'link');
      await eventually(() => expect(all('.number')).not.toEqual([]));
      expect(all('.number.done').map((mark) => mark.closest('a').hash)).toEqual(done);
    }
  });

  test('changes the mistakes', async () => {
    const { storage } = await deviceWith(
      'south=Ann&north=Bo&board=1,0,2,0,1,9,1,0&moves=3&resigned=0',
    );
    const tab = await openApp('#/games/k0/review/full', { storage });
    await find('button', 'Turning point: move 1');
    for (const [name, count] of [
      ['Bo', 0],
      ['Ann', 1],
    ]) {
      await become(tab, name);
      await tab.visit('#/learn/puzzles');
      await find('heading', 'Today’s puzzle');
      await settle();
      expect(screen.queryAllByText(/^From your own games/)).toHaveLength(count);
    }
  });
});

describe('the people screen', () => {
  test('adds somebody, with a face of their own and no name that is taken', async () => {
    const tab = await reopen(deviceOf('Ann'), '#/people');
    await press('Add a person');
    await user.type(await find('textbox', /^Name/), 'ann{Enter}');
    await findText(/^Ann is here already/);
    expect(everybody(tab)).toEqual(['Ann']);
    await press('Panda', 'radio');
    await user.type(await find('textbox', /^Name/), 'ie{Enter}');
    await press('Add a person');
    await press('Add');
    await expectFaces('Ann', 'Turtle', 'annie');
    expect(named(await reopen(tab), 'annie').face).toBe('panda');
  });

  test.each([
    [
      'renames',
      async () => user.type(await find('textbox', /^Name/), 'b{Enter}'),
      'Bo is now Bob.',
      ['Ann', 'Bob'],
    ],
    [
      'joins',
      async () => {
        await press('Same person as…');
        expect((await find('button', 'Join them')).disabled).toBe(true);
        await press('Ann', 'radio');
        await press('Join them');
      },
      'Bo is now one person with Ann.',
      ['Ann'],
    ],
    ['removes', () => press('Remove'), 'Bo is removed. The games stay in Games.', ['Ann']],
  ])('%s, and Undo takes that back', async (_, change, notice, left) => {
    const tab = await reopen(deviceOf('Ann', 'Bo'), '#/people');
    await press('Edit Bo');
    await change();
    await findText(notice);
    await expectFaces(...left);
    await press('Undo');
    await expectFaces('Ann', 'Bo');
    expect(everybody(await reopen(tab))).toEqual(['Ann', 'Bo']);
  });

  test('never removes the only person', async () => {
    await reopen(deviceOf('Ann'), '#/people');
    await press('Edit Ann');
    await find('button', 'Save');
    expect(screen.queryByRole('button', { name: 'Remove' })).toBeNull();
  });
});

describe('two at the table', () => {
  test('are picked by face, and change places if one takes the other’s edge', async () => {
    const tab = await reopen(deviceOf('Ann', 'Bo', 'Cy'));
    await press(/^Together/);
    await pick('Across the table', 'Cy');
    await pick('On this side', 'Cy');
    expect((await faceAt('Across the table', 'Ann')).checked).toBe(true);
    await startGame();
    expect(tab.game.record).toMatchObject({
      near: 0,
      players: ['Cy', 'Ann'].map((name) => ({ kind: 'person', person: named(tab, name).id })),
    });
  });

  test('can be guests, who are nobody afterwards', async () => {
    const tab = await reopen(deviceOf('Ann', 'Bo'));
    await press(/^Together/);
    for (const edge of ['On this side', 'Across the table']) await pick(edge, 'Guest');
    await startGame();
    expect([tab.game.record.players, everybody(tab)]).toMatchObject([
      [{ kind: 'guest' }, { kind: 'guest' }],
      ['Ann', 'Bo'],
    ]);
  });

  test('somebody new can be added on the way', async () => {
    const tab = await reopen(testApp());
    await press(/^Together/);
    await press('Add');
    await user.type(await find('textbox', /^Name/), 'Bo{Enter}');
    await startGame();
    expect([namesAt(tab), everybody(tab)]).toEqual([
      ['Fox', 'Bo'],
      ['Bo', 'Fox'],
    ]);
  });
});

/** Ann leads Bo 1–0 in a best of three. */
async function betweenGames() {
  const tab = deviceOf('Ann', 'Bo', 'Cy');
  start(tab, 'table', { far: 'Bo', bestOf: 3 });
  tab.game.play(1);
  tab.game.resign(1);
  await settle();
  return tab;
}

describe('what waits', () => {
  test('an unfinished game waits for its players only, and opens', async () => {
    const device = deviceOf('Ann', 'Bo', 'Cy');
    start(device, 'table', { far: 'Bo' });
    device.game.play(1);
    const tab = await reopen(device);
    await expectWaiting('Against Bo Continue · 1–\u20600');
    await become(tab, 'Cy');
    await user.click(opponent(1));
    await boardIs('waiting');
    await become(tab, 'Cy');
    await settle();
    expect(waiting()).toEqual([]);
    await become(tab, 'Bo');
    await press('Against Ann Continue · 0–\u20601');
    await boardIs('waiting');
    expect(tab.game.key).toBe(device.game.key);
  });

  test('a match between games waits, behind another game too', async () => {
    const device = await betweenGames();
    const { key } = device.game;
    start(device, 'computer');
    const tab = await reopen(device);
    await expectWaiting('Match with Bo Best of 3 · 1–\u20600');
    await press(/^Match with Bo/);
    await boardIs('over');
    expect(tab.game.key).toBe(key);
  });

  test('a game by link waits to be sent, then for the friend, then for my move', async () => {
    const [ann, bo] = [await reopen(deviceOf('Ann', 'Leo')), deviceOf('Bo')];
    await press(/^A friend/);
    await startGame();
    ann.game.play(1);
    await ann.visit('#/home');
    await expectWaiting(expect.stringMatching(/^Your link to .* Not sent yet · 1–\u20600$/));
    await bo.visit(send(ann));
    await expectWaiting(expect.stringMatching(/^Waiting for .* No answer yet · 1–\u20600$/));
    bo.game.play(2);
    await ann.visit(send(bo));
    await ann.visit('#/home');
    await expectWaiting('Bo has moved Your turn · 1–\u20601');

    await become(ann, 'Leo');
    expect(waiting()).toEqual([]);
    await press(/A friend is waiting for somebody else/, 'link');
    await expectFaces('Ann A friend is waiting', 'Leo', 'Bo');
  });
});

test('an open match is offered when the same two start a game, from either edge', async () => {
  const device = await betweenGames();
  const { key } = device.game;
  start(device, 'computer');
  const tab = await reopen(device);
  await expectWaiting(expect.stringMatching(/^Match with Bo/));
  await press(/^Together/);
  await find('button', 'Continue the match');
  await pick('Across the table', 'Cy');
  expect(screen.queryByText(/middle of a match|Continue the match/)).toBeNull();
  await pick('On this side', 'Bo');
  await pick('Across the table', 'Ann');
  await press('Continue the match');
  await boardIs('over');
  expect(tab.game.key).toBe(key);
});

test.each([
  ['as they sat', 'moves=23', ['Ann', 'Bo']],
  ['after a swap', 'pie=1&moves=2s3', ['Bo', 'Ann']],
])('two who play out their replayed game have their own stones %s', async (_, query, bySeat) => {
  const device = await deviceWith(`south=Ann&north=Bo&${query}&resigned=0`);
  const tab = await reopen(device);
  tab.people.choose(tab.people.add({ name: 'Cy' }).id);
  start(tab, 'table', { far: tab.people.add({ name: 'Di' }).name });
  await settle();
  await tab.visit('#/games/k0');
  await find('button', 'Next');
  await user.keyboard('{End}');
  await press('Menu');
  await press('Play out');
  await press('Two players', 'radio');
  await startGame();
  expect([namesAt(tab), tab.game.record.start]).toEqual([bySeat, played(query).position]);

  tab.game.resign(bySeat.indexOf('Ann'));
  await settle();
  const games = await listed(tab);
  const results = ['Ann', 'Bo', 'Cy', 'Di'].map((name) => {
    const { wins, draws, losses } = standingOf(games, named(tab, name).id, tab.people);
    return `${wins} ${draws} ${losses}`;
  });
  expect(results).toEqual(['0 0 2', '2 0 0', '0 0 0', '0 0 0']);
});

test.each(['a hint', 'a head start'])('a win after %s is won, with no star', async (help) => {
  const device = deviceOf('Ann');
  const rules = { ...DEFAULT_RULES, pits: 2, stones: 1 };
  device.people.setUsual(device.people.current.id, { rules });
  const tab = await reopen(device, '#/opponents', { engine: localEngine });
  await press('Change');
  if (help === 'a head start')
    await user.selectOptions(screen.getByLabelText('Head start for'), 'near');
  await user.click(opponent(2));
  await boardIs('waiting');
  if (help === 'a hint') {
    tab.game.askForHint();
    await eventually(() => expect(tab.game.record.players[0].helped).toBe(true));
  }
  for (const pit of [1, 0]) await user.click(cell(pit));
  await boardIs('over');
  await tab.visit('#/opponents');
  expect((await findText('Won 1 · drawn 0 · lost 0')).closest('button')).toBe(opponent(2));
  expect(all('.stars .won')).toEqual([]);
});
