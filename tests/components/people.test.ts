import { describe, expect, test } from 'vitest';
import { waitingFor } from '../../src/features/home/waiting';
import { findGames } from '../../src/features/library/search';
import { backUp, exportResults, importBackup } from '../../src/features/library/transfer';
import { Roster } from '../../src/features/people/roster';
import { Ending } from '../../src/features/play/ending.svelte';
import { standingOf } from '../../src/game/standings';
import { countPeople } from '../../src/storage/census';
import { afterLinks, otherTab, put, settle, testApp } from '../support/fakes';
import { WHOLE_GAME } from '../support/games';
import {
  deviceOf,
  everybody,
  listed,
  named,
  namesAt,
  remove,
  send,
  start,
} from '../support/people';
import { fixture } from '../support/vectors';

const recordOf = async (tab, name) =>
  standingOf(await listed(tab), named(tab, name).id, tab.people);
const undo = (tab) => tab.notices.banners.people.action.run();

async function carry(from, to) {
  const imported = await importBackup(
    from instanceof Blob ? from : await backUp(from),
    to,
    () => {},
  );
  expect(imported.ok).toBe(true);
  await settle();
}

/** The current person beats somebody at the table. */
async function beat(tab, far, terms) {
  start(tab, 'table', { far, ...terms });
  tab.game.resign(1);
  await settle();
}

describe('changing people', () => {
  test('a rename is one write, which every game and tab shows, a deleted game too', async () => {
    const tab = deviceOf('Ann', 'Bo');
    await beat(tab, 'Bo');
    const other = await otherTab(tab);
    await remove(tab, tab.game.key);
    const before = await tab.storage.entries('game:');
    new Roster(tab).describe(named(tab, 'Bo'), { typed: ' Bob ', face: 'pig', child: false });
    await settle();
    expect(await tab.storage.entries('game:')).toEqual(before);
    await tab.notices.banners.deleted.action.run();
    expect([everybody(other), (await recordOf(tab, 'Bob')).losses]).toEqual([['Ann', 'Bob'], 1]);
    undo(tab);
    expect(named(tab, 'Bo').face).toBe('turtle');
  });

  test('two who are joined have both their games and lessons, until that is undone', async () => {
    const tab = deviceOf(null, 'Ann', 'Bo');
    tab.people.finish('lesson', 'sowing');
    await beat(tab, 'Bo');
    tab.people.choose(named(tab, 'Ann').id);
    await beat(tab, 'Bo');
    new Roster(tab).join(named(tab, 'Ann'), named(tab, 'Fox'));
    expect([everybody(tab), (await recordOf(tab, 'Ann')).wins]).toEqual([['Ann', 'Bo'], 2]);
    expect(tab.people.hasFinished('lesson', 'sowing')).toBe(true);
    undo(tab);
    expect([everybody(tab), (await recordOf(tab, 'Ann')).wins]).toEqual([['Ann', 'Bo', 'Fox'], 1]);
    expect(tab.people.hasFinished('lesson', 'sowing')).toBe(false);
  });

  test('removing a person takes no game from the other, and can be undone', async () => {
    const tab = deviceOf('Ann', 'Bo');
    await beat(tab, 'Bo');
    new Roster(tab).remove(named(tab, 'Ann'));
    await settle();
    const reloaded = await otherTab(tab);
    expect([everybody(reloaded), namesAt(reloaded)]).toEqual([['Bo'], ['Ann', 'Bo']]);
    expect((await recordOf(reloaded, 'Bo')).losses).toBe(1);
    undo(tab);
    expect([tab.people.current.name, (await recordOf(tab, 'Ann')).wins]).toEqual(['Ann', 1]);
  });

  test.each([
    ['bo ', 'Bo is here already'],
    ['x'.repeat(41), 'at most 40'],
  ])('the name “%s” is refused', (name, cause) => {
    const tab = deviceOf('Ann', 'Bo');
    expect(new Roster(tab).nameProblem(name, tab.people.current.id)).toContain(cause);
  });

  test('a friend may have a player’s name, but an undo never gives two players one', async () => {
    const tab = deviceOf('Ann', 'Leo');
    await tab.visit('#/open?side=1&south=Sam');
    const roster = new Roster(tab);
    expect(roster.nameProblem('Sam')).toBeNull();
    expect(roster.facesFor().slice(0, 1)).toEqual(['penguin']);
    roster.remove(named(tab, 'Leo'));
    const second = roster.add({ typed: 'Leo', face: 'pig', child: false });
    undo(tab);
    expect([everybody(tab), tab.notices.toast.text]).toEqual([
      ['Ann', 'Leo', 'Sam'],
      expect.stringContaining('here already'),
    ]);
    tab.people.describe(second.id, { name: 'Lee' });
    undo(tab);
    expect(everybody(tab)).toEqual(['Ann', 'Lee', 'Leo', 'Sam']);
  });

  test('neither a match with a removed person nor a watched one waits on Home', async () => {
    const tab = deviceOf('Ann', 'Bo');
    await beat(tab, 'Bo', { bestOf: 3 });
    tab.people.setRemoved(named(tab, 'Bo').id, true);
    await tab.visit('#/open?south=Mia&north=Leo&match=3-1-0-0-m');
    expect(waitingFor(tab.people.current.id, await listed(tab), tab.people, tab.game.key)).toEqual(
      [],
    );
  });

  test('a rename in one tab and a lesson in a stale other are both kept', async () => {
    const first = deviceOf('Ann');
    await settle();
    const second = await otherTab(first);
    second.tabs.asleep = true;
    await first.clock.advance(10);
    first.people.describe(first.people.current.id, { name: 'Anna' });
    await settle();
    second.people.finish('lesson', 'laps');
    await settle();
    expect((await otherTab(first)).people.current).toMatchObject({
      name: 'Anna',
      done: ['lesson:laps'],
    });
  });

  test('a change that storage refuses holds up an update, and a retry writes it', async () => {
    const tab = testApp();
    tab.storage.fault = 'QuotaExceededError';
    tab.people.finish('puzzle', 'p');
    expect([await tab.canReload(), tab.people.trouble]).toEqual([false, 'full']);
    tab.storage.fault = null;
    await tab.app.retryStorage();
    expect((await otherTab(tab)).people.current.done).toEqual(['puzzle:p']);
  });

  test('a change that storage stalls on is reported, and is written when it answers', async () => {
    const tab = testApp();
    tab.storage.hold();
    tab.people.finish('puzzle', 'p');
    const [canReload] = await Promise.all([tab.canReload(), tab.clock.advance(1000)]);
    expect([canReload, tab.people.trouble]).toEqual([false, 'unavailable']);
    tab.storage.release();
    await settle();
    expect([tab.people.trouble, await tab.canReload()]).toEqual([null, true]);
    expect((await otherTab(tab)).people.current.done).toEqual(['puzzle:p']);
  });

  test.each([true, false])(
    'somebody who is joined to a friend plays here if they did before: %s',
    (here) => {
      const { people } = deviceOf('Ann');
      const [bo, friend] = [people.add({ name: 'Bo', here }), people.add({ here: false })];
      people.join(bo.id, friend.id);
      expect(people.find(bo.id)).toMatchObject({ id: friend.id, name: 'Bo', here });
    },
  );

  test('a game whose people storage has lost brings them back', async () => {
    const tab = deviceOf('Ann', 'Bo');
    await beat(tab, 'Bo');
    for (const [key] of await tab.storage.entries('person:')) await put(tab.storage, key, 7);
    expect(everybody(await otherTab(tab))).toEqual(['Ann', 'Bo']);
  });
});

test('each person has their own opponent and rules, and no match or head start carries over', async () => {
  const tab = deviceOf('Ann', 'Bo');
  const [ann, bo] = ['Ann', 'Bo'].map((name) => named(tab, name).id);
  tab.people.describe(ann, { next: { opponent: '4', seat: 0 } });
  await beat(tab, 'Bo', { bestOf: 5, headStart: { to: 'far', stones: 3 } });
  const opponents = [ann, bo].map((id) => {
    tab.people.choose(id);
    start(tab, 'computer');
    expect([tab.game.record.match, tab.game.outcome.score]).toEqual([null, [0, 0]]);
    return tab.game.record.players[1].opponent;
  });
  expect(opponents).toEqual(['4', '1']);
  expect(waitingFor(bo, await listed(tab), tab.people)).toMatchObject([{ kind: 'match' }]);
});

test('a match that is shared to another device keeps its score, and its players their edges', async () => {
  const phone = deviceOf('Ann', 'Bo');
  await beat(phone, 'Bo', { bestOf: 3 });
  new Ending(phone.store.current, phone.store, phone).rematch();
  const tablet = testApp();
  await tablet.visit(send(phone, 'me'));
  const { match, near } = phone.game.record;
  expect([near, match.wins]).toEqual([1, [0, 1]]);
  expect([tablet.game.record, namesAt(tablet)]).toMatchObject([{ match, near }, ['Bo', 'Ann']]);
});

test('a watched game makes no people, and is in neither the filter nor the CSV, until it is claimed', async () => {
  const tab = await afterLinks(`${WHOLE_GAME}&south=Ann&north=Bo`);
  const state = async () => [
    everybody(tab),
    findGames(await listed(tab), 'Bo', 'won', tab.people).games.length,
    (await (await exportResults(tab)).text()).includes('Bo'),
  ];
  expect(await state()).toEqual([['Fox'], 0, false]);
  tab.store.claim(tab.game);
  expect(await state()).toEqual([['Ann', 'Bo', 'Fox'], 1, true]);
});

test('somebody else’s game against the computer is mine when I play on in it', async () => {
  const tab = deviceOf('Mia');
  await tab.visit('#/open?south=Bo&computer=1:2');
  tab.game.play(1);
  expect([namesAt(tab)[0], everybody(tab)]).toEqual(['Mia', ['Mia']]);
});

describe('backups', () => {
  test('importing twice, and there and back, doubles nobody', async () => {
    const [phone, tablet] = [deviceOf('Ann', 'Bo'), deviceOf('bo', 'Cy')];
    await Promise.all([beat(phone, 'Bo'), beat(tablet, 'Cy')]);
    const [fromPhone, fromTablet] = await Promise.all([backUp(phone), backUp(tablet)]);
    for (const [from, to] of [
      [fromPhone, tablet],
      [fromTablet, phone],
      [phone, tablet],
      [tablet, phone],
      [fromPhone, tablet],
    ])
      await carry(from, to);
    for (const tab of [phone, tablet]) {
      expect(
        everybody(tab)
          .map((name) => name.toLowerCase())
          .sort(),
      ).toEqual(['ann', 'bo', 'cy']);
      expect(new Set(tab.people.all.map(({ face }) => face)).size).toBe(3);
      const bo = tab.people.all.find(({ name }) => /bo/i.test(name));
      expect(await recordOf(tab, bo.name)).toMatchObject({ wins: 1, losses: 1 });
    }
  });

  test('a person who cannot be read costs the others nothing', async () => {
    const contents = JSON.parse(await (await backUp(deviceOf('Ann', 'Bo'))).text());
    const tablet = testApp();
    const people = [7, { name: 'Cy' }, ...contents.people];
    await carry(new Blob([JSON.stringify({ ...contents, people })]), tablet);
    expect(everybody(tablet)).toEqual(['Ann', 'Bo']);
  });

  test('a later change of face on one device undoes no rename or join on the other', async () => {
    const [phone, tablet] = [deviceOf('Ann', 'Bob', 'Bobby'), testApp()];
    await carry(phone, tablet);
    phone.people.describe(named(phone, 'Ann').id, { name: 'Anna' });
    phone.people.join(named(phone, 'Bobby').id, named(phone, 'Bob').id);
    await tablet.clock.advance(1000);
    tablet.people.describe(named(tablet, 'Ann').id, { face: 'pig' });
    tablet.people.describe(named(tablet, 'Bobby').id, { face: 'lion' });
    await carry(tablet, phone);
    expect([everybody(phone), named(phone, 'Anna').face]).toEqual([['Anna', 'Bob'], 'pig']);
  });

  test('a child in a backup is not my friend of the same name', async () => {
    const phone = await afterLinks('side=1&south=Bo');
    await carry(deviceOf('Bo'), phone);
    expect(phone.people.all.filter(({ here }) => here)).toHaveLength(2);
  });

  test('a new device becomes the old one, and the later rename stands on both', async () => {
    const [phone, tablet] = [deviceOf('Ann', 'Bo'), testApp()];
    phone.people.choose(named(phone, 'Bo').id);
    const earlier = await backUp(phone);
    await carry(earlier, tablet);
    expect([everybody(tablet), tablet.people.current.name]).toEqual([['Ann', 'Bo'], 'Bo']);
    tablet.people.describe(named(tablet, 'Ann').id, { name: 'Anna' });
    tablet.people.setRemoved(named(tablet, 'Bo').id, true);
    await carry(earlier, tablet);
    await carry(tablet, phone);
    expect([everybody(phone), everybody(tablet)]).toEqual(Array(2).fill(['Anna', 'Bo']));
  });
});

describe('earlier releases', () => {
  const BACKUP = JSON.parse(fixture('backup-format-2.json'));
  const old = (id, names, changes = {}) => ({
    ...BACKUP.games[1],
    id,
    kind: 'played',
    players: names.map((name) => ({
      name: typeof name === 'string' ? name : null,
      level: typeof name === 'number' ? name : null,
      renamed: 0,
      helped: false,
    })),
    ...changes,
  });
  const GAMES = [
    old('a', ['Ann', 3]),
    old('b', ['ann', 'Bo']),
    old('c', ['Ann', 'Cy'], { remote: true, sent: 24, order: 2e12 }),
    old('d', [null, 2]),
    old('e', ['Stranger', 'Other'], { kind: 'watched' }),
  ];
  const rules = { pits: 6, stones: 4, rule: 'capture-opposite', pie: false };
  const settings = {
    newGame: {
      opponent: 'computer',
      names: ['Bo', ''],
      level: 5,
      seat: 1,
      rules,
      randomStart: false,
    },
  };
  const progress = ['lesson:laps'];
  const backup = (games = GAMES, more = { settings, progress }) =>
    new Blob([JSON.stringify({ ...BACKUP, progress: [], ...more, games })]);

  async function upgraded(games = GAMES) {
    const before = testApp();
    await before.storage.update([], () => [
      ...games.map((record) => [`game:${record.id}`, { record }]),
      ['settings', settings],
      ['progress', progress],
    ]);
    return otherTab(before);
  }

  async function imported(...what) {
    const tab = testApp();
    await carry(backup(...what), tab);
    return tab;
  }

  test.each([
    ['library', upgraded],
    ['backup', imported],
  ])('a %s becomes people, and its lessons go to whoever played most', async (_, open) => {
    const tab = await open();
    const [ann, bo, cy, nameless] = ['Ann', 'Bo', 'Cy', null].map((wanted) =>
      tab.people.all.find(({ name }) => name === wanted),
    );
    expect(tab.people.all).toHaveLength(4);
    expect(ann).toMatchObject({ here: true, done: progress, usual: { rules } });
    expect([bo.done, cy.here, nameless.here]).toEqual([[], false, true]);
    expect(tab.people.current).toBe(bo);
    await carry(backup(), tab);
    expect((await otherTab(tab)).people.all).toHaveLength(4);
  });

  test('the nameless players of two devices stay two people, and one device’s stays one', async () => {
    const [mias, leos] = [
      await upgraded([old('m', [null, 1])]),
      await upgraded([old('l', [null, 2])]),
    ];
    mias.people.describe(mias.people.current.id, { name: 'Mia' });
    const twin = await imported([old('l', [null, 2])], {});
    for (const from of [backup([old('l', [null, 2])], {}), leos, leos, twin])
      await carry(from, mias);
    for (const from of [mias, twin]) await carry(from, leos);
    for (const tab of [mias, leos]) {
      expect(tab.people.all.map(({ name }) => name).sort()).toEqual(['Mia', null]);
      expect((await recordOf(tab, 'Mia')).losses).toBe(1);
    }
  });

  test('lessons with no games are somebody’s too', async () => {
    for (const tab of [await upgraded([]), await imported([], { progress })])
      expect([tab.people.all.length, tab.people.current.done]).toEqual([1, progress]);
  });

  test('a backup from before a rename brings no second person', async () => {
    const tab = await upgraded([old('a', ['Anna', 3])]);
    await carry(backup([old('a', ['Ann', 3]), old('z', ['Ann', 1])], {}), tab);
    expect([everybody(tab), (await recordOf(tab, 'Anna')).losses]).toEqual([['Anna'], 2]);
  });

  test('what a tab of that release writes after the upgrade is not lost', async () => {
    const tab = await upgraded();
    await put(tab.storage, 'progress', ['lesson:chains']);
    await put(tab.storage, 'game:late', { record: old('late', ['Di', 1]) });
    const later = await otherTab(tab);
    expect([named(later, 'Di').here, later.people.current.done]).toEqual([true, ['lesson:chains']]);
  });

  test('a library that cannot be read is looked through at the next start', async () => {
    const before = testApp();
    await put(before.storage, 'game:a', { record: GAMES[0] });
    await put(before.storage, 'progress', progress);
    await countPeople({ ...before, games: { list: async () => ({ games: [], failed: true }) } });
    expect(before.people.stored).toEqual([]);
    expect((await otherTab(before)).people.current).toMatchObject({ name: 'Ann', done: progress });
  });

  test('progress that cannot be read is left as it is', async () => {
    const before = testApp();
    await put(before.storage, 'progress', { format: 2 });
    expect(await (await otherTab(before)).storage.get('progress')).toEqual({ format: 2 });
  });

  test('the lessons go to whoever played most even if somebody played before the upgrade', async () => {
    const before = deviceOf('New');
    await before.storage.update([], () => [
      ['game:a', { record: GAMES[0] }],
      ['progress', progress],
    ]);
    const tab = await otherTab(before);
    expect(['New', 'Ann'].map((name) => named(tab, name).done)).toEqual([[], progress]);
  });

  test('an upgrade that storage refuses is made at the next start', async () => {
    const before = testApp();
    await before.storage.update([], () => [
      ['game:a', { record: GAMES[0] }],
      ['progress', progress],
    ]);
    before.storage.fault = 'QuotaExceededError';
    await before.app.load();
    expect((await otherTab(before)).people.current).toMatchObject({ name: 'Ann', done: progress });
  });
});
