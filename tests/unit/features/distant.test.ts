import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Ending } from '../../../src/features/play/ending.svelte';
import { queryFor } from '../../../src/game/correspondence';
import { pick, seededRandom } from '../../../src/game/random';
import { standingOf } from '../../../src/game/standings';
import { canSwap, SWAP } from '../../../src/game/timeline';
import { DAMAGES, DRESSINGS } from '../../support/damage';
import { afterLinks, otherTab, settle, storedMoves, testApp } from '../../support/fakes';
import { gameOf, RULES, WHOLE_GAME } from '../../support/games';
import { deviceOf, listed, namesAt, send } from '../../support/people';

const paste = (device, text) => device.visit(`#/message?text=${encodeURIComponent(text)}`);

/** Ann has started a game, and her friend has opened it. */
async function friends(query = 'moves=2') {
  const [ann, bo] = [testApp(), testApp()];
  ann.store.start(gameOf(`side=0&south=Ann&${query}`));
  const invitation = send(ann);
  await bo.visit(invitation);
  return { ann, bo, invitation };
}

test('a turn is mine, then unsent, then the friend’s, and only an unsent one can be undone', async () => {
  const { ann, bo } = await friends();
  expect([bo.game.awaits, bo.game.canUndo]).toEqual(['move', false]);
  bo.game.play(2);
  expect([bo.game.awaits, bo.game.canUndo]).toEqual(['send', true]);
  await ann.visit(send(bo));
  expect([bo.game.awaits, bo.game.canUndo]).toEqual(['friend', false]);
  expect([ann.game.awaits, ann.game.canUndo]).toEqual(['move', false]);
});

test('a turn undone while the share sheet was open is not taken as sent', async () => {
  const { bo } = await friends();
  bo.game.play(2);
  const { key, record } = bo.game;
  bo.game.undo();
  bo.game.play(3);
  bo.store.noteSent({ key, record });
  expect(bo.game.awaits).toBe('send');
});

test('my own link changes nothing, even after the game is moved to this device', async () => {
  const { ann, invitation } = await friends();
  for (const visiting of [false, true]) {
    ann.store.setVisiting(ann.game, visiting);
    await settle();
    const before = ann.game.record;
    await ann.clock.advance(60_000);
    await ann.visit(invitation);
    expect(ann.game.record).toEqual({ ...before, revision: expect.any(Number) });
  }
});

test('my other device takes my side, knows what was sent, and follows my later links', async () => {
  const { ann, bo } = await friends();
  const tablet = await afterLinks(queryFor(ann.game.record, 'me', ann.people));
  expect([tablet.game.record.near, tablet.game.awaits]).toEqual([0, 'friend']);
  bo.game.play(2);
  await ann.visit(send(bo));
  ann.game.play(3);
  await tablet.visit(send(ann));
  expect(tablet.game.record).toMatchObject({ near: 0, moves: '234' });
  expect(tablet.game.awaits).toBe('friend');
});

test('a friend’s own name reaches me, unless I have named them; mine is never theirs to change', async () => {
  const ann = deviceOf('Ann');
  await ann.visit('#/open?id=x&side=0&moves=2&north=Bobby');
  const reply = '#/open?id=x&side=0&south=Annie';
  await ann.visit(`${reply}&moves=2345&north=Bo`);
  expect(namesAt(ann)).toEqual(['Ann', 'Bo']);
  ann.people.describe(ann.game.record.players[1].person, { name: 'Bo B' });
  await ann.visit(`${reply}&moves=234561&north=Bob`);
  expect(namesAt(ann)).toEqual(['Ann', 'Bo B']);
});

test.each([
  ['moves=23', false],
  ['moves=23&sent=3', true],
  ['moves=2345', true],
])('a link that calls me helped, with %s, is believed: %s', async (query, helped) => {
  const { game } = await afterLinks('id=x&side=0&moves=2', `id=x&side=0&helped=01&${query}`);
  expect(game.record.players.map((each) => each.helped)).toEqual([helped, true]);
});

test('a repeated link leaves a game on this device', async () => {
  const link = 'id=x&side=0&moves=23';
  const { game, store, visit } = await afterLinks(link);
  store.setVisiting(game, true);
  await visit(`#/open?${link}`);
  expect(game.here).toEqual([0, 1]);
});

describe('a resignation that crosses', () => {
  test.each([
    ['a move', (game) => game.play(2), 0],
    ['a resignation', (game) => game.resign(1), 0],
    ['a move and a resignation', (game) => [game.play(2), game.resign(1)], 0],
  ])('%s ends the one game alike on both devices', async (_, act, loser) => {
    const { ann, bo } = await friends();
    ann.game.resign(0);
    act(bo.game);
    const links = [send(ann), send(bo)];
    await Promise.all([bo.visit(links[0]), ann.visit(links[1])]);
    for (const device of [ann, bo]) {
      expect(await listed(device)).toMatchObject([{ record: { moves: '2', forfeit: { loser } } }]);
      expect(device.notices.banners.link.text).toContain('crossed');
    }
  });
});

test('two rematches are one game, with one deal, whoever taps first', async () => {
  const { ann, bo } = await friends('rule=avalanche&stones=2&board=3,1,2,2,4,0,0,3,1,2,2,4,0,0');
  ann.game.resign(0);
  await bo.visit(send(ann));
  const old = { key: bo.game.key, record: bo.game.record };
  const rematch = async (device) => [
    new Ending(device.store.current, device.store, device).rematch(),
    await settle(),
  ];
  await Promise.all([rematch(ann), rematch(bo)]);
  expect([ann.game.awaits, bo.game.awaits]).toEqual(['send', 'move']);
  await bo.visit(send(ann));
  expect(bo.game.record.start).toEqual(ann.game.record.start);

  bo.store.open(old);
  await rematch(bo);
  expect([bo.game.record.id, (await listed(bo)).length]).toEqual([ann.game.record.id, 2]);

  bo.game.resign(bo.game.you);
  bo.store.open(old);
  await rematch(bo);
  expect([bo.game.over, (await listed(bo)).length]).toEqual([false, 3]);
});

test.each(['side=0', 'side=1'])(
  'a fork that comes as %s keeps my side, and says where it parts',
  async (side) => {
    const tab = await afterLinks('id=x&side=0&moves=23', `id=x&${side}&moves=24`);
    expect([await storedMoves(tab), tab.game.record.near, tab.game.awaits]).toEqual([
      ['23', '24'],
      0,
      'move',
    ]);
    expect(tab.notices.banners.link.text).toContain('move 2');
  },
);

describe('somebody else’s game', () => {
  const levelsOf = async (tab) => [
    ...standingOf(await listed(tab), tab.people.current.id, tab.people).opponents,
  ];

  test('stays out of my records until I claim it', async () => {
    const tab = await afterLinks(`${WHOLE_GAME}&computer=0:6`);
    expect([tab.game.record.kind, await levelsOf(tab)]).toEqual(['watched', []]);
    tab.store.claim(tab.game);
    expect(await levelsOf(tab)).toMatchObject([['6', { wins: 1 }]]);
  });

  test('stays watched as further links finish it, and is mine once I move in it', async () => {
    const followed = await afterLinks('id=x&stones=4', `id=x&${WHOLE_GAME}`);
    const joined = await afterLinks('id=x&stones=4&moves=41');
    joined.game.play(4);
    await joined.visit(`#/open?id=x&${WHOLE_GAME}`);
    expect([followed.game.record.kind, joined.game.record.kind]).toEqual(['watched', 'played']);
  });
});

const movesIn = ({ inbox }) => inbox.games.filter(({ awaits }) => awaits === 'move').length;

test('the inbox follows every tab, and is found again without reading the library', async () => {
  const tab = await afterLinks('side=1&moves=2', 'side=0&moves=2', 'side=0&moves=23');
  await tab.games.list();
  for (let i = 0; i < 25; i++) await tab.visit('#/open?moves=1');
  const second = await otherTab(tab);
  await settle();
  expect([movesIn(second), second.inbox.games.length]).toEqual([2, 3]);

  const [mine, other] = tab.inbox.games.filter(({ awaits }) => awaits === 'move');
  await tab.games.delete(mine.key);
  tab.store.setVisiting(other, true);
  await settle();
  expect([movesIn(second), (await tab.storage.entries('waiting:')).length]).toEqual([0, 1]);
});

test('two devices end with one game and one result, whatever becomes of their links', async () => {
  const mishaps = [...Object.values(DRESSINGS), ...Object.values(DAMAGES)];
  const seen = { damaged: 0, resigned: 0, finished: 0 };

  async function play(seed, rule, pie, side) {
    const random = seededRandom(seed);
    const devices = [testApp(), testApp()];
    devices[0].store.start(gameOf(`pits=4&stones=3&rule=${rule}&pie=${pie}&side=${side}`));
    const chat = [send(devices[0])];
    await devices[1].visit(chat[0]);

    for (let step = 0; devices.some(({ game }) => !game.over) || step < 30; step++) {
      const device = pick(devices, random);
      const { game } = device;
      const chance = random();
      if (chance < 0.35) {
        const { variant, position } = game.timeline;
        game.play(
          pick([...variant.legalPits(position), ...(canSwap(game.timeline) ? [SWAP] : [])], random),
        );
      } else if (chance < 0.4) game.undo();
      else if (chance < 0.403) game.resign(game.you);
      else if (chance < 0.6) chat.push(send(device));
      else {
        // Any link of the chat, my own too, and mostly a recent one.
        const link = pick(chat.slice(random() < 0.7 ? -2 : 0), random);
        const text = random() < 0.5 ? link : pick(mishaps, random)(link, random);
        await (text.startsWith('#') && random() < 0.5 ? device.visit(text) : paste(device, text));
        const said = device.notices.banners.link;
        if (said?.problem) expect(said.text).toContain('damaged');
        seen.damaged += Number(!!said?.problem);
      }
    }
    // A last move may still be undone, so each sends once more.
    for (const [from, to] of [devices, devices.toReversed()]) await to.visit(send(from));

    const [mine, theirs] = await Promise.all(devices.map(listed));
    expect([mine.length, theirs.length]).toEqual([1, 1]);
    const { moves, forfeit } = mine[0].record;
    expect(mine[0].record.near).toBe(side);
    expect(theirs[0]).toMatchObject({
      outcome: mine[0].outcome,
      record: { moves, forfeit, near: 1 - side },
    });
    seen[forfeit ? 'resigned' : 'finished']++;
  }

  const bit = fc.nat(1);
  await fc.assert(fc.asyncProperty(fc.nat(), fc.constantFrom(...RULES), bit, bit, play), {
    numRuns: 60,
  });
  expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(5);
});
