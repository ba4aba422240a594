import { expect, test } from 'vitest';
import { arrive, sharedMoves } from '../../../src/game/arrival';
import { merge, sameRecord } from '../../../src/game/merge';
import { withFriend } from '../../../src/game/record';
import { playedBy, recordOf } from '../../support/games';

test.each([
  ['moves=12', [], 'separate'],
  ['moves=12', ['moves=1', 'moves=123', 'moves=12'], 'same', 'moves=12'],
  ['moves=123', ['', 'moves=12', 'moves=1', 'moves=1234'], 'further', 'moves=12'],
  ['moves=1', ['moves=12', 'moves=134', 'moves=2'], 'older', 'moves=134'],
  ['moves=13', ['moves=12'], 'separate'],
  ['moves=134', ['moves=12'], 'separate'],
  ['moves=12', ['moves=134'], 'separate'],
  ['moves=2&resigned=0', ['moves=2'], 'further', 'moves=2'],
  ['moves=2', ['moves=2&resigned=0'], 'older', 'moves=2&resigned=0'],
  ['moves=23', ['moves=2&resigned=0'], 'separate'],
  ['moves=2&resigned=1', ['moves=2&resigned=0'], 'separate'],
  ['moves=2&rule=no-capture', ['moves=2'], 'separate'],
  ['moves=2&pie=1', ['moves=2'], 'separate'],
  ['moves=2&turn=1', ['moves=2'], 'separate'],
  ['moves=2&stones=5', ['moves=2'], 'separate'],
  ['board=3,3,0,3,3,0&south=Ann', ['pits=2&stones=3'], 'same', 'pits=2&stones=3'],
])('%s against %j is %s', (incoming, saved, kind, winner) => {
  const games = saved.map((query) => ({ query, record: recordOf(query) }));
  const arrival = arrive(recordOf(incoming), games);
  const merged = arrival.kind === 'new' || arrival.kind === 'fork' ? null : arrival;
  expect([merged?.kind ?? 'separate', merged?.saved.query]).toEqual([kind, winner]);
});

const version = (moves, order = 1) => recordOf(`moves=${moves}`, { order });

test.each([
  ['1', '12', '1', 'mine', '12'],
  ['1', '1', '12', 'theirs', '12'],
  ['12', '1', '12', 'mine', '1'],
  ['12', '12', '1', 'theirs', '1'],
  ['1', '12', '12', 'same', '12'],
  ['1', '12', '123', 'theirs', '123'],
  ['1', '123', '12', 'mine', '123'],
  ['1', '12', '13', 'fork', '13'],
])('from %s, mine %s and theirs %s lead to %s', (base, mine, theirs, lead, moves) => {
  const merged = merge(version(base), version(mine), version(theirs));
  expect([merged.lead, merged.record.moves]).toEqual([lead, moves]);
});

test('a continued game keeps its names, drops its undone moves and remembers all help', () => {
  const mine = recordOf('south=Ann&helped=0', { undone: '3' });
  const theirs = recordOf('south=Eve&helped=1&moves=2&resigned=1', { order: 5000 });
  expect(merge(null, mine, theirs).record).toMatchObject({
    moves: '2',
    forfeit: { loser: 1 },
    undone: '',
    order: 5000,
    players: [{ name: 'Ann', helped: true }, { helped: true }],
  });
});

test('what each side has changed about a friend is kept, and they never know less', () => {
  const base = recordOf('side=0&moves=2');
  const [mine, theirs] = [
    { knows: 2, visiting: true },
    { knows: 1, name: 'Bo' },
  ].map((changes) => withFriend(base, changes));
  expect(merge(base, mine, theirs).record.players[1]).toMatchObject({
    knows: 2,
    visiting: true,
    name: 'Bo',
  });
  expect(merge(base, theirs, mine).record.players[1].knows).toBe(2);
});

test('a watched game takes the people of the version that was played, on either side', () => {
  const watched = recordOf('south=Ann', { kind: 'watched' });
  const played = playedBy('south=Ann');
  expect([merge(watched, watched, played).record, merge(null, played, watched).record]).toEqual([
    played,
    played,
  ]);
});

test.each([
  ['near', 1],
  ['match', { id: 'm', bestOf: 3, wins: [1, 0], draws: 0 }],
  ['clock', { initial: 9, increment: 0, used: [1, 2] }],
  ['notes', '{Good.}'],
])('a change of %s on either side survives a move on the other', (field, value) => {
  const [base, moved] = [version('1'), version('12', 2)];
  const changed = { ...base, [field]: value };
  for (const [mine, theirs] of [
    [moved, changed],
    [changed, moved],
  ]) {
    expect(merge(base, mine, theirs).record).toEqual({ ...moved, [field]: value });
  }
});

test('undone moves go with whichever side last played', () => {
  const [base, undid] = [version('1'), { ...version('1', 2), undone: '2' }];
  expect(merge(base, base, undid).record.undone).toBe('2');
  expect(merge(base, undid, base).record.undone).toBe('2');
});

test('versions that differ only in their revision are the same', () => {
  expect(sameRecord(version('1'), { ...version('1'), revision: 9 })).toBe(true);
  expect(sameRecord(version('1'), recordOf('moves=1&helped=0', { order: 1 }))).toBe(false);
});

test.each([
  [['moves=123', 'moves=124', 'moves=13'], 1],
  [['moves=12&resigned=1', 'moves=123'], 2],
])('the versions %j share %i moves', (versions, count) => {
  expect(sharedMoves(versions.map((query) => recordOf(query)))).toBe(count);
});

test('a study is no version of the game that has its id', () => {
  const study = { record: recordOf('moves=1', { kind: 'study' }) };
  expect(arrive(recordOf('moves=12'), [study]).kind).toBe('new');
});

test('a saved game that may not be continued is left as it is', () => {
  const saved = { record: recordOf('moves=1') };
  const kinds = [true, false].map((may) => arrive(recordOf('moves=12'), [saved], () => may).kind);
  expect(kinds).toEqual(['further', 'fork']);
});
