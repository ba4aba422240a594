import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rematchFriend } from '../../src/features/play/rematch-friend';
import { NewGame } from '../../src/features/setup/new-game.svelte';
import { writeMessage } from '../../src/game/live-message';
import { pick, seededRandom } from '../../src/game/random';
import { friendIn } from '../../src/game/record';
import { canSwap, SWAP } from '../../src/game/timeline';
import { cipherOf } from '../../src/platform/cipher';
import { faultyStorage, manualClock } from '../support/fakes';
import { RULES } from '../support/games';
import { listed, namesAt, send } from '../support/people';
import { liveDevice, pass, quiet, SECRET, standInRelay } from '../support/relay';

const SMALL = { pits: 4, stones: 3, rule: 'capture-always', pie: false };

async function invite(device, terms = {}) {
  const newGame = new NewGame('friend', { ...device, router: { go() {} } }, device.store);
  Object.assign(newGame.terms, terms);
  newGame.start(SECRET);
  device.live.join(device.game);
  await device.visit('#/play');
  await quiet();
  return send(device);
}

async function join(device, invitation) {
  await device.visit(invitation);
  device.live.join(device.game);
  await quiet();
}

/** Ann has invited Bo, who has joined. */
async function friends(terms) {
  const relay = standInRelay();
  const [ann, bo] = [liveDevice('Ann'), liveDevice('Bo')];
  const invitation = await invite(ann, terms);
  await join(bo, invitation);
  await pass(1000, ann, bo);
  return { relay, ann, bo, invitation };
}

async function play({ game }, ...pits) {
  for (const pit of pits) expect(game.play(pit - 1).ok).toBe(true);
  await quiet();
}

async function playToEnd(...devices) {
  const turns = new Map(devices.map((device) => [device, 0]));
  while (!devices.every(({ game }) => game.over)) {
    const mover = devices.find(({ game }) => game.controller === 'here');
    const { variant, position } = mover.game.timeline;
    await play(mover, variant.legalPits(position)[0] + 1);
    if (mover.game.controller !== 'here') turns.set(mover, turns.get(mover) + 1);
  }
  return turns;
}

async function reload({ storage, relay, clock }, stand) {
  stand.cut(new URL(relay).host, { silently: true });
  clock.timers.clear();
  const again = liveDevice('', { relay, storage: faultyStorage(storage.inner) });
  await again.app.load();
  await pass(1000, again);
  return again;
}

test('a match of three needs one link, and a request for each turn and a few more', async () => {
  const { relay, ann, bo } = await friends({ rules: SMALL, bestOf: 3 });
  expect([namesAt(ann), ann.status(), bo.status()]).toEqual([['Ann', 'Bo'], 'live', 'live']);
  for (const [starter, other] of [
    [bo, ann],
    [ann, bo],
  ]) {
    for (const [{ relay: address }, turns] of await playToEnd(ann, bo)) {
      const made = relay.requests.filter(({ url }) => url.startsWith(address));
      expect(made.length - turns).toBeLessThanOrEqual(4);
    }
    relay.requests.length = 0;
    await rematchFriend(starter.game, starter.store, starter);
    await pass(4000, ann, bo);
    expect(other.game.record).toMatchObject({ id: starter.game.record.id, moves: '' });
    expect(other.game.record.match).toEqual(starter.game.record.match);
  }
  expect(ann.game.record.match).toMatchObject({ bestOf: 3, wins: [1, 1] });
  expect([(await listed(ann)).length, (await listed(bo)).length]).toEqual([3, 3]);
  expect(send(ann)).toContain(SECRET);
  ann.game.resign(ann.game.you);
  expect(send(ann), 'a finished game’s link').not.toContain(SECRET);
  await quiet();
});

test('the relay sees no name, move, id or secret, and nothing until a player agrees', async () => {
  const relay = standInRelay();
  const [ann, bo] = [liveDevice('Ann'), liveDevice('Bo')];
  const invitation = await invite(ann);
  await play(ann, 2);
  await bo.visit(invitation);
  await bo.live.wake();
  await pass(5000, bo);
  expect([bo.status(), relay.requests.filter(({ host }) => host === 'bo')]).toEqual(['asked', []]);
  const seen = relay.requests.map(({ url, body = '' }) => url + Buffer.from(body, 'base64url'));
  expect(seen).toHaveLength(3);
  for (const text of ['south', 'moves=', ann.game.record.id, SECRET])
    expect(seen.join()).not.toContain(text);

  bo.live.leave(bo.game);
  await pass(5000, bo);
  expect([bo.status(), relay.requests.length]).toEqual(['links', 3]);
});

test('a turn is sent when it ends, and until then can be taken back', async () => {
  const { ann, bo } = await friends();
  await play(ann, 1);
  await ann.live.react(ann.game, 'wave');
  await quiet();
  expect([bo.game.record.moves, bo.live.reaction.word, ann.game.canUndo]).toEqual([
    '',
    'wave',
    true,
  ]);
  ann.game.play(1);
  expect(ann.game.canUndo).toBe(false);
  await quiet();
  expect([bo.game.record.moves, ann.game.awaits]).toEqual(['12', 'friend']);
});

test('a reload catches up, shows no old reaction, and sends the turn that never left', async () => {
  const { relay, ann, bo } = await friends();
  relay.fate = (host) => (host === 'ann' ? 'down' : 'fine');
  await play(ann, 2);
  await bo.live.react(bo.game, 'oops');
  relay.fate = () => 'fine';
  const again = await reload(ann, relay);
  expect([bo.game.record.moves, again.live.reaction]).toEqual(['2', undefined]);
  relay.cut('ann', { silently: true });
  await play(bo, 3);
  await again.live.wake();
  await quiet();
  expect(again.inbox.games).toMatchObject([{ awaits: 'move', record: { moves: '23' } }]);
});

test.each(['down', 'busy'])(
  'a relay that is %s leaves my turn unsent, until it is back',
  async (fate) => {
    const { relay, ann, bo } = await friends();
    relay.fate = () => fate;
    await play(ann, 2);
    await pass(60_000, ann);
    expect([ann.status(), ann.live.isReachedFor(ann.game.record), ann.game.awaits]).toEqual([
      fate,
      false,
      'send',
    ]);
    expect(relay.requests.length).toBeLessThan(15);
    relay.fate = () => 'fine';
    await pass(31_000, ann);
    expect([ann.status(), ann.game.awaits, bo.game.record.moves]).toEqual(['live', 'friend', '2']);
  },
);

test('a connection that died in silence is made again when my turn does not come back', async () => {
  const { relay, ann, bo } = await friends();
  relay.cut('ann', { silently: true });
  await play(ann, 2);
  await play(bo, 3);
  await pass(12_000, ann);
  expect(ann.game.record.moves).toBe('23');
});

test('a relay that has forgotten the game is given it again, and I am told', async () => {
  const { relay, ann, bo } = await friends();
  relay.cut('bo', { silently: true });
  await play(ann, 2);
  relay.held.length = 0;
  relay.cut('ann');
  await pass(3000, ann);
  expect(ann.status()).toBe('forgotten');
  await bo.live.wake();
  await quiet();
  await play(bo, 3);
  await play(ann, 4);
  expect([ann.status(), bo.game.record.moves]).toEqual(['live', '234']);
});

test('a friend who goes back to links is known to have gone, and can come again', async () => {
  const { ann, bo } = await friends();
  bo.live.leave(bo.game);
  await quiet();
  await play(ann, 2);
  expect([ann.status(), ann.game.awaits, bo.game.record.moves]).toEqual(['left', 'send', '']);
  bo.live.join(bo.game);
  await pass(1000, ann, bo);
  expect([ann.status(), ann.game.awaits, bo.game.record.moves]).toEqual(['live', 'friend', '2']);
});

test.each([true, false])('a later friend is told, with the host there: %s', async (isThere) => {
  const relay = standInRelay();
  const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map((name) => liveDevice(name));
  const invitation = await invite(ann);
  await pass(1000, ann);
  if (!isThere) relay.cut('ann', { silently: true });
  await join(bo, invitation);
  await join(cy, invitation);
  expect([cy.status(), cy.notices.banners.link.text]).toEqual([
    'links',
    expect.stringContaining('with somebody else'),
  ]);
  await ann.live.wake();
  await play(ann, 2);
  await pass(1000, ann, bo, cy);
  expect([namesAt(ann), bo.game.record.moves, cy.game.record.moves]).toEqual([
    ['Ann', 'Bo'],
    '2',
    '',
  ]);
  expect(await listed(ann)).toHaveLength(1);
});

test('two devices that open one id and secret from opposite sides play each other', async () => {
  standInRelay();
  const devices = [liveDevice('Ann'), liveDevice('Bo')];
  for (const [side, device] of devices.entries())
    await join(device, `#/open?id=x&live=${SECRET}&side=${side}`);
  await play(devices[0], 2);
  await play(devices[1], 3);
  devices[0].game.resign(0);
  await quiet();
  for (const device of devices)
    expect([namesAt(device), device.game.outcome.winner]).toEqual([['Ann', 'Bo'], 1]);
});

test('a friend is not taken to have a turn unless they play live, after a reload too', async () => {
  const relay = standInRelay();
  const [ann, bo] = [liveDevice('Ann'), liveDevice('Bo')];
  await bo.visit(await invite(ann));
  await play(ann, 2);
  expect(ann.game.awaits).toBe('send');
  bo.live.join(bo.game);
  await pass(2000, ann, bo);
  expect(ann.game.awaits).toBe('friend');
  relay.fate = () => 'busy';
  bo.live.leave(bo.game);
  await play(bo, 3);
  relay.fate = () => 'fine';
  await ann.visit(send(bo));
  relay.held.length = 0;
  const again = await reload(ann, relay);
  await play(again, 4);
  expect([again.status(), again.game.awaits]).toEqual(['left', 'send']);
});

test('the end of a game is unsent until the friend answers it, a day later too', async () => {
  const { relay, ann, bo } = await friends();
  relay.cut('bo', { silently: true });
  ann.game.resign(0);
  await quiet();
  expect(ann.game.awaits).toBe('send');
  relay.held.length = 0;
  for (const { clock, live } of [ann, bo]) {
    clock.set(clock.now() + 86_400_000);
    await live.wake();
  }
  await pass(2000, ann, bo);
  expect([bo.game.over, ann.game.awaits]).toEqual([true, null]);
});

test('a later friend is told though the relay has forgotten the first', async () => {
  const { relay, invitation } = await friends();
  const cy = liveDevice('Cy');
  relay.held.length = 0;
  await join(cy, invitation);
  expect([cy.status(), (await listed(cy))[0].awaits]).toEqual(['links', 'send']);
});

test('an agreement covers no other game with its secret, and lapses after 30 days', async () => {
  const { relay, ann } = await friends();
  const { key, record } = ann.game;
  relay.requests.length = 0;
  await ann.visit(`#/open?id=other&side=0&live=${SECRET}`);
  await pass(2000, ann);
  expect([ann.status(), relay.requests]).toEqual(['asked', []]);
  ann.store.open({ key, record });
  await quiet();
  const clock = manualClock();
  clock.set(clock.now() + 31 * 86_400_000);
  const later = liveDevice('', { relay: ann.relay, storage: ann.storage, clock });
  await later.app.load();
  await pass(2000, later);
  expect([later.status(), relay.requests]).toEqual(['asked', []]);
});

test('a move on my other device is told of, until its link is opened here', async () => {
  const { ann, bo } = await friends();
  const tablet = liveDevice('Tablet');
  await join(tablet, send(ann, 'me'));
  await play(tablet, 2);
  expect([ann.status(), ann.game.record.moves, bo.game.record.moves]).toEqual([
    'elsewhere',
    '',
    '2',
  ]);
  await ann.visit(send(tablet, 'me'));
  await play(bo, 3);
  expect([ann.status(), ann.game.record.moves]).toEqual(['live', '23']);
});

describe('a message changes nothing if it', () => {
  const altered = (changes) => (bo) => writeMessage({ ...bo.game.record, ...changes }, bo.people);
  const written = (query) => (bo) => {
    const { tag, myTag } = friendIn(bo.game.record);
    return `?side=0&who=${tag}-${myTag}&id=${bo.game.record.id}&${query}`;
  };

  test.each([
    ['is no link', () => 'hello'],
    ['is an illegal game', written('moves=22222')],
    ['rewrites my move', altered({ moves: '34' })],
    ['moves for me', altered({ moves: '2345' })],
    ['resigns for me', altered({ forfeit: { cause: 'resigned', loser: 0 } })],
    ['loses on time', written('moves=2&outoftime=1')],
    ['is meant for its sender’s other device', written('moves=23&sent=1')],
    ['has other rules', written('moves=23&stones=5')],
    ['is about another game', altered({ id: 'other', moves: '23' })],
    ['is from a stranger', (bo) => `?side=0&who=-other&moves=23&id=${bo.game.record.id}`],
    ['is too large', written(`moves=23&more=${'x'.repeat(4000)}`)],
  ])('%s', async (_, text) => {
    const { relay, ann, bo } = await friends();
    await play(ann, 2);
    const before = await listed(ann);
    await relay.forge(text(bo));
    expect(await listed(ann)).toEqual(before);
    await relay.forge(written('moves=23')(bo));
    expect(ann.game.record.moves).toBe('23');
  });

  test('does not decrypt', async () => {
    const { relay, ann, bo } = await friends();
    await play(ann, 2);
    const { topic, encrypt } = await cipherOf(SECRET);
    const text = written('moves=23')(bo);
    const good = await encrypt(text);
    const others = await (await cipherOf('B'.repeat(22))).encrypt(text);
    for (const bad of [text, '', others, good.slice(0, -4), `AAAA${good.slice(4)}`])
      relay.deliver(topic, bad);
    await quiet();
    expect(ann.game.record.moves).toBe('2');
  });
});

test('a rematch waits for the end of its game, and one that I deleted stays deleted', async () => {
  const { relay, ann, bo } = await friends();
  relay.fate = () => 'late';
  ann.game.resign(0);
  await quiet();
  relay.fate = () => 'fine';
  await rematchFriend(ann.game, ann.store, ann);
  await quiet();
  expect(await listed(bo)).toHaveLength(1);
  relay.deliver(...relay.late[0]);
  await pass(4000, bo);
  expect(bo.game.record.id).toBe(ann.game.record.id);
  await bo.games.delete(bo.game.key);
  await bo.live.wake();
  await pass(2000, bo);
  expect(await listed(bo)).toHaveLength(1);
});

const GAMES = Number(process.env.LIVE_GAMES ?? 25);

test(
  'two devices end with one game and one result, over a faulty relay with links mixed in',
  async () => {
    const FATES = ['down', 'busy', 'dropped', 'unanswered', 'late', 'twice'];
    const seen = { resigned: 0, finished: 0, byRelay: 0, byLink: 0, reloaded: 0 };

    async function playOne(seed, rule, pie, seat) {
      const random = seededRandom(seed);
      const relay = standInRelay();
      relay.fate = () => (random() < 0.4 ? pick(FATES, random) : 'fine');
      const devices = [liveDevice('Ann'), liveDevice('Bo')];
      const chat = [await invite(devices[0], { rules: { ...SMALL, rule, pie }, seat })];
      await join(devices[1], chat[0]);

      while (devices.every(({ game }) => !game.over)) {
        const which = Math.floor(2 * random());
        const [device, other] = [devices[which], devices[1 - which]];
        const { game } = device;
        const [chance, before] = [random(), other.game.record.moves];
        if (chance < 0.55) {
          const { variant, position } = game.timeline;
          game.play(
            pick(
              [...variant.legalPits(position), ...(canSwap(game.timeline) ? [SWAP] : [])],
              random,
            ),
          );
        } else if (chance < 0.6) game.undo();
        else if (chance < 0.604) game.resign(game.you);
        else if (chance < 0.66) chat.push(send(device));
        else if (chance < 0.74) await other.visit(pick(chat.slice(-3), random));
        else if (chance < 0.8 && relay.late.length > 0) relay.deliver(...pick(relay.late, random));
        else if (chance < 0.82) relay.held.length = 0;
        else if (chance < 0.85) relay.cut(new URL(device.relay).host, { silently: random() < 0.5 });
        else if (chance < 0.86)
          [devices[which], seen.reloaded] = [await reload(device, relay), seen.reloaded + 1];
        else if (chance < 0.9) await device.live.wake();
        else await pass(3000, ...devices);
        await quiet();
        if (other.game.record.moves !== before)
          seen[chance >= 0.66 && chance < 0.74 ? 'byLink' : 'byRelay']++;
      }
      // Once the relay works, a look at each device is all that it takes.
      relay.fate = () => 'fine';
      for (const { live } of devices) await live.wake();
      await pass(2000, ...devices);

      const [mine, theirs] = await Promise.all(devices.map(listed));
      expect([mine.length, theirs.length]).toEqual([1, 1]);
      const { moves, forfeit } = mine[0].record;
      expect(theirs[0]).toMatchObject({
        outcome: mine[0].outcome,
        record: { moves, forfeit, near: 1 - seat },
      });
      seen[forfeit ? 'resigned' : 'finished']++;
    }

    const bit = fc.nat(1);
    await fc.assert(
      fc.asyncProperty(fc.nat(), fc.constantFrom(...RULES), fc.boolean(), bit, playOne),
      {
        numRuns: GAMES,
        endOnFailure: true,
      },
    );
    expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(0);
  },
  GAMES * 3000,
);
