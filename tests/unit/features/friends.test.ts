import { describe, expect, test } from 'vitest';
import { changeSides } from '../../../src/features/friend/host';
import { forkedIn } from '../../../src/features/library/search';
import { Ending } from '../../../src/features/play/ending.svelte';
import { amongGuests } from '../../../src/game/guests';
import { withFriend } from '../../../src/game/record';
import { afterLinks, settle, testApp } from '../../support/fakes';
import { gameOf } from '../../support/games';
import {
  deviceOf,
  everybody,
  listed,
  named,
  namesAt,
  remove,
  send,
  start,
} from '../../support/people';

const rematch = async (tab) => [
  new Ending(tab.store.current, tab.store, tab).rematch(),
  await settle(),
];
const untagged = (link) => link.replace(/seal=[^&]*&|who=[^&]*&/g, '');

/** Ann invites with her first move, and Bo answers. */
async function midGame([first, second] = ['Ann', 'Bo'], carry = (link) => link) {
  const [ann, bo] = [deviceOf(first), deviceOf(second)];
  start(ann, 'friend');
  ann.game.play(1);
  const invitation = carry(send(ann));
  await bo.visit(invitation);
  bo.game.play(2);
  const answer = carry(send(bo));
  await ann.visit(answer);
  return { ann, bo, invitation, answer };
}

test('a name that an earlier release let me type for a friend goes into no link', async () => {
  const { ann } = await midGame();
  ann.store.follow(ann.store.current, withFriend(ann.game.record, { name: 'Grandpa' }));
  expect(send(ann) + send(ann, 'me')).not.toContain('Grandpa');
});

describe.each([
  ['with tags', (link) => link],
  ['from a release that has no tags', untagged],
])('links %s', (_, carry) => {
  test.each(['ann', 'bo'])(
    'a renamed friend stays one person when %s sends a rematch',
    async (who) => {
      const { ann, bo } = await midGame(undefined, carry);
      ann.people.describe(named(ann, 'Bo').id, { name: 'Grandpa' });
      ann.game.resign(0);
      await bo.visit(carry(send(ann)));
      const [from, to] = who === 'ann' ? [ann, bo] : [bo, ann];
      await rematch(from);
      const link = carry(send(from));
      await to.visit(link);
      expect([everybody(ann), everybody(bo)]).toEqual([
        ['Ann', 'Grandpa'],
        ['Ann', 'Bo'],
      ]);
      expect([namesAt(ann), namesAt(bo)]).toEqual([
        ['Grandpa', 'Ann'],
        ['Bo', 'Ann'],
      ]);
      expect(link + send(ann) + send(ann, 'me')).not.toContain('Grandpa');
    },
  );

  test('a friend’s new invitation comes from the same person', async () => {
    const { ann, bo } = await midGame(undefined, carry);
    ann.people.describe(named(ann, 'Bo').id, { name: 'Grandpa' });
    start(bo, 'friend');
    await ann.visit(carry(send(bo)));
    expect(everybody(ann)).toEqual(['Ann', 'Grandpa']);
  });

  test('two friends who answer one invitation with the same move each keep a game', async () => {
    const { ann, bo, invitation, answer } = await midGame(undefined, carry);
    const cy = deviceOf('Cy');
    await cy.visit(invitation);
    cy.game.play(2);
    await ann.visit(carry(send(cy)));
    expect([namesAt(ann), ann.notices.banners.link.text]).toEqual([
      ['Ann', 'Cy'],
      expect.stringContaining('Another friend'),
    ]);
    await ann.visit(answer);
    ann.game.play(3);
    await bo.visit(carry(send(ann)));
    bo.game.play(4);
    await ann.visit(carry(send(bo)));
    const games = await listed(ann);
    expect(games.map(({ record }) => [record.players[1].name, record.moves]).sort()).toEqual([
      ['Bo', '2345'],
      ['Cy', '23'],
    ]);
    expect(forkedIn(games).size).toBe(0);
  });

  test('a deleted game and its next link are one game after Undo', async () => {
    const { ann, bo } = await midGame(undefined, carry);
    ann.game.play(3);
    await bo.visit(carry(send(ann)));
    bo.game.play(4);
    await remove(ann, ann.game.key);
    await ann.visit(carry(send(bo)));
    await ann.notices.banners.deleted.action.run();
    expect(await listed(ann)).toMatchObject([{ record: { moves: '2345' }, awaits: 'move' }]);
  });

  test('my other device, given the friend’s link, is mended by my own', async () => {
    const { ann } = await midGame(undefined, carry);
    ann.game.play(3);
    const tablet = testApp();
    await tablet.visit(carry(send(ann)));
    expect(tablet.notices.banners.link.text).toContain('against Ann');
    await tablet.visit(carry(send(ann, 'me')));
    expect([tablet.game.you, tablet.game.awaits, namesAt(tablet)]).toEqual([
      0,
      'friend',
      ['Ann', 'Bo'],
    ]);
    expect(everybody(tablet)).toEqual(['Bo', 'Fox']);
  });
});

test('nameless friends are told apart, and known again, by their tags', async () => {
  const { ann, bo, invitation } = await midGame([null, null]);
  const cy = testApp();
  await cy.visit(invitation);
  cy.game.play(2);
  await ann.visit(send(cy));
  start(bo, 'friend');
  await ann.visit(send(bo));
  expect([(await listed(ann)).length, everybody(ann)]).toEqual([3, ['Cat', 'Fox', 'Turtle']]);
  expect(namesAt(ann)[0]).toBe('Turtle');
});

describe('seated as my friend on another device', () => {
  async function wronglySeated() {
    const { ann, bo } = await midGame();
    ann.game.play(3);
    const [tablet, link] = [testApp(), send(ann)];
    await Promise.all([tablet.visit(link), bo.visit(link)]);
    return { ann, bo, tablet };
  }

  test('the friend’s next link mends it', async () => {
    const { bo, tablet } = await wronglySeated();
    bo.game.play(4);
    await tablet.visit(send(bo));
    expect([tablet.game.you, tablet.game.awaits]).toEqual([0, 'move']);
  });

  test('so does the banner, and the friend then takes my moves from there', async () => {
    const { bo, tablet } = await wronglySeated();
    tablet.notices.banners.link.action.run();
    await settle();
    expect([tablet.game.you, tablet.game.awaits]).toEqual([0, 'friend']);
    bo.game.play(4);
    await tablet.visit(send(bo));
    tablet.game.play(0);
    await bo.visit(send(tablet));
    expect(await listed(bo)).toMatchObject([{ record: { moves: tablet.game.record.moves } }]);
  });

  test('a device that knows me is not misled in the first place', async () => {
    const { ann } = await midGame();
    ann.game.play(3);
    const link = send(ann);
    await remove(ann, ann.game.key);
    await ann.visit(link);
    expect([ann.game.you, ann.game.awaits, everybody(ann)]).toEqual([0, 'friend', ['Ann', 'Bo']]);
  });

  test('a link with no tags only asks', async () => {
    const tab = await afterLinks('id=x&side=1&moves=2', 'id=x&side=0&moves=23');
    expect([tab.game.you, tab.notices.banners.link.action.label]).toEqual([1, 'Change sides']);
  });
});

test('an invitation that the wrong person opened goes to the next who opens it', async () => {
  const [ann, family] = [deviceOf('Ann'), deviceOf('Mia', 'Leo')];
  start(ann, 'friend');
  const invitation = send(ann);
  await family.visit(invitation);
  family.people.choose(named(family, 'Leo').id);
  await family.visit(invitation);
  expect([namesAt(family), (await listed(family)).length]).toEqual([['Ann', 'Leo'], 1]);
});

test('the friend’s link for their own other device does not take my seat', async () => {
  const { ann, bo } = await midGame();
  await ann.visit(send(bo, 'me'));
  expect(ann.game.you).toBe(0);
});

test('an invitation meant for one friend is another’s if they answer it', async () => {
  const { ann } = await midGame();
  start(ann, 'friend', { far: 'Bo' });
  ann.game.play(1);
  const cy = deviceOf('Cy');
  await cy.visit(send(ann));
  cy.game.play(2);
  await ann.visit(send(cy));
  expect([namesAt(ann), everybody(ann)]).toEqual([
    ['Ann', 'Cy'],
    ['Ann', 'Bo', 'Cy'],
  ]);
});

test('a reply is for whoever sent the invitation, and a removed friend comes back with it', async () => {
  const { ann, bo } = await midGame();
  ann.game.play(3);
  await bo.visit(send(ann));
  bo.game.play(4);
  ann.people.setRemoved(named(ann, 'Bo').id, true);
  ann.people.choose(ann.people.add({ name: 'Leo' }).id);
  await ann.visit(send(bo));
  expect([namesAt(ann), everybody(ann)]).toEqual([
    ['Ann', 'Bo'],
    ['Ann', 'Bo', 'Leo'],
  ]);
});

test('two friends with one name can play, but no link may name both players alike', async () => {
  const { ann, bo } = await midGame(['Ann', 'ann']);
  expect([ann.game.record.moves, bo.notices.banners]).toEqual(['23', {}]);
  const tab = await afterLinks('south=Ann&north=+ann');
  expect([tab.store.current, tab.notices.banners.link.text]).toEqual([
    null,
    expect.stringContaining('different names'),
  ]);
});

test('a watched game with the computer stays as it is when a link addresses it', async () => {
  const { game } = await afterLinks('id=x&computer=1:1&moves=1', 'id=x&side=0&moves=12');
  expect(game.record).toMatchObject({
    kind: 'watched',
    moves: '12',
    players: [{}, { kind: 'computer' }],
  });
});

test.each([
  ['id=x&moves=2', 'id=x&side=0&moves=3', 'friend'],
  ['id=x&side=0&moves=2', 'id=x&moves=3', 'friend'],
  ['id=x&moves=23', 'id=x&side=0&moves=2', 'guest'],
  ['id=x&moves=2', 'id=x&side=0&moves=2&resigned=1', 'friend'],
])('after %s, the link %s is played against a %s', async (first, second, kind) => {
  expect((await afterLinks(first, second)).game.record.players[1].kind).toBe(kind);
});

test('my name for a friend is in neither an exported text nor a study', async () => {
  const { ann } = await midGame();
  ann.people.describe(named(ann, 'Bo').id, { name: 'Grandpa' });
  const byLink = ann.game.record;
  const visiting = {
    ...byLink,
    players: [byLink.players[0], ann.people.seat(named(ann, 'Grandpa').id)],
  };
  for (const record of [byLink, visiting])
    expect(amongGuests(record, ann.people).players.map(({ name }) => name)).toEqual(['Ann', 'Bo']);
});

test.each([null, 'Bo'])(
  'a stranger called %s never takes a known friend’s history',
  async (name) => {
    const { ann } = await midGame();
    const [stranger, bo] = [deviceOf(name), named(ann, 'Bo')];
    if (name) start(stranger, 'friend');
    else {
      start(ann, 'friend', { far: 'Bo' });
      ann.game.play(1);
      await stranger.visit(send(ann));
      stranger.game.play(2);
    }
    await ann.visit(send(stranger));
    expect([ann.people.all.length, ann.people.find(bo.id)]).toEqual([3, bo]);
  },
);

test('changing sides on a device that has my name keeps the friend’s', async () => {
  const { ann } = await midGame();
  ann.game.play(3);
  const tablet = deviceOf('Ann');
  await tablet.visit(send(ann));
  changeSides(tablet.game, tablet.store, tablet.people);
  expect([namesAt(tablet), everybody(tablet)]).toEqual(Array(2).fill(['Ann', 'Bo']));
});

test('a rematch with no tags is with the friend whom it names', async () => {
  const { ann, bo, invitation } = await midGame(undefined, untagged);
  const cy = deviceOf('Cy');
  await cy.visit(invitation);
  cy.game.play(2);
  await ann.visit(untagged(send(cy)));
  bo.game.resign(1);
  await ann.visit(untagged(send(bo)));
  await rematch(bo);
  await ann.visit(untagged(send(bo)));
  expect([namesAt(ann), everybody(ann)]).toEqual([
    ['Bo', 'Ann'],
    ['Ann', 'Bo', 'Cy'],
  ]);
});

test('an older invitation, with my own name for the friend, is the game that they answer', async () => {
  const ann = testApp();
  ann.store.start(gameOf('side=0&north=Grandpa&moves=2'), 'x');
  await ann.visit('#/open?id=x&side=0&north=Bo&moves=23');
  expect(await listed(ann)).toHaveLength(1);
});

test('claiming a game never seats one person twice', async () => {
  const ann = deviceOf('Ann');
  await ann.visit('#/open?north=Ann&moves=1');
  ann.store.claim(ann.game);
  expect(ann.game.record.players.map(({ kind }) => kind)).toEqual(['guest', 'person']);
});
