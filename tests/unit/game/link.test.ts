import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inEnglish } from '../../../scripts/catalogue';
import { parseLink, writeLink } from '../../../src/game/link';
import { computer, guest, nameFrom } from '../../../src/game/player';
import { DEFAULT_GAME } from '../../../src/game/record';
import { movesOf } from '../../../src/game/timeline';
import { anyGame, linkOf, WHOLE_GAME } from '../../support/games';

test.each(['', 'pits=&stones=&moves=&id=&board=&computer=', 'utm=1&pie=0', 'pits=6&pits=6'])(
  '“%s” is the default game',
  (query) => expect(linkOf(query)).toEqual({ ...DEFAULT_GAME, id: null }),
);

test.each([
  [
    'board=1,2,3,4,5,6&turn=1',
    { rules: { pits: 2 }, start: { cells: [1, 2, 3, 4, 5, 6], turn: 1 } },
  ],
  ['board=125,0,0,125,0,0', { start: { cells: [125, 0, 0, 125, 0, 0] } }],
  ['computer=0:3', { players: [computer('3'), guest()], near: 1 }],
  ['computer=1:6&side=0&north=Hal', { players: [{}, computer('6', 'Hal')], near: 0 }],
  ['south=Player+2&north=Computer&computer=1:1', { players: [{ name: null }, { name: null }] }],
  ['south=Computer', { players: [{ name: 'Computer' }, {}] }],
  ['side=1', { near: 1, to: { side: 1, sent: null, tags: [null, null] } }],
  ['south=+Ann+&north=%3Cb%3E', { players: [{ name: 'Ann' }, { name: '<b>' }] }],
  [`south=${'😀'.repeat(40)}`, { players: [{ name: '😀'.repeat(40) }, {}] }],
  [
    'moves=1&resigned=1&helped=1',
    { forfeit: { loser: 1 }, players: [{ helped: false }, { helped: true }] },
  ],
])('reads %s', (query, expected) => expect(linkOf(query)).toMatchObject(expected));

test.each([
  'match=5-1-0-1-m&points=1&unaided=1&clock=180-2-7-182&moves=2&outoftime=1',
  `side=1&live=${'A'.repeat(22)}&id=x`,
])('writes %s as it was read', (query) => expect(writeLink(linkOf(query))).toBe(query));

test.each([
  ['pits=1', '“pits” must be a whole number from 2 to 8, not “1”.'],
  ['pits=9', '“pits”'],
  ['pits=6.0', '“pits”'],
  ['pits=+6', '“pits”'],
  ['pits=4&pits=5', 'two different values'],
  ['stones=0', '“stones”'],
  ['stones=13', '“stones”'],
  ['rule=avalanches', '“rule”'],
  [`rule=${'x'.repeat(99)}`, `not “${'x'.repeat(24)}…”`],
  ['pie=true', '“pie”'],
  ['turn=10', '“turn”'],
  ['pie=1&turn=1', 'needs South to start'],
  ['board=1,1,0,1,,0', '“board”'],
  ['board=1,1,0,1,-1,0', '“board”'],
  ['board=1,1,0,1,1e1,0', '“board”'],
  ['board=1,0,1,0', '2 to 8 pits'],
  ['board=1,1,0,1,1,0,1', '2 to 8 pits'],
  [`board=${Array(20).fill(1)}`, '2 to 8 pits'],
  ['board=125,1,0,125,0,0', 'at most 250 stones'],
  ['pits=3&board=1,1,0,1,1,0', 'has 2 pits, not 3'],
  ['moves=7', 'Move 1'],
  ['moves=0', 'Move 1'],
  ['moves=2x', 'Move 2'],
  ['moves=2s', 'pie rule'],
  [`${WHOLE_GAME}1`, 'The game is over'],
  [`moves=${'1'.repeat(5001)}`, 'at most 5000 moves'],
  [`${WHOLE_GAME}&resigned=0`, 'already over'],
  [`north=${'a'.repeat(41)}`, 'at most 40 characters'],
  ['computer=1:7', '“computer”'],
  ['computer=1:11', '“computer”'],
  ['computer=21:1', '“computer”'],
  ['computer=1:1&side=1', 'cannot be the computer’s'],
  ['helped=011', '“helped”'],
  ['who=a', '“who” cannot be “a”.'],
  ['match=4-0-0-0-m', '“match”'],
  ['id=x&side=0&live=short', '“live” must be 22'],
  [`side=0&live=${'A'.repeat(22)}`, '“live” needs “id” too.'],
  [`id=x&live=${'A'.repeat(22)}`, '“live” needs “side” too.'],
  ['clock=60-2-0-0&side=0', '“clock” cannot go with “side”.'],
  ['clock=0-2-0-0', '“clock”'],
  ['resigned=0&outoftime=1', 'cannot go with'],
  [`${WHOLE_GAME}&outoftime=0`, 'already over'],
  ['id=a.b', '“id”'],
  [`id=${'a'.repeat(65)}`, '“id”'],
])('refuses bad link %#, naming the cause', (query, cause) => {
  expect(inEnglish(parseLink(query))).toContain(cause);
});

test.each([
  '',
  'stones=4&rule=capture-opposite&moves=36',
  'pits=2&board=1,2,3,4,5,6&turn=1',
  'near=1&match=5-2-1-1-m-1',
  'match=0-0-3-0-m',
  'side=0&who=-b2&sent=0',
  'turn=1&south=Ann&helped=0&computer=1:3',
  'pie=1&helped=01&side=1&moves=2s&resigned=0&id=a_B-9',
])('writes “%s” back as it was', (query) => expect(writeLink(linkOf(query))).toBe(query));

test('links round-trip', () => {
  const name = fc.string({ unit: 'binary', maxLength: 40 });
  fc.assert(
    fc.property(anyGame, name, name, (timeline, south, north) => {
      const { rules, start } = timeline;
      const players = [guest(nameFrom(south)), guest(nameFrom(north))];
      const link = { ...linkOf('id=x'), rules, start, players, moves: movesOf(timeline) };
      expect(linkOf(writeLink(link))).toEqual(link);
    }),
  );
});

test('a mutated link is refused or legal, and never throws', () => {
  const sample =
    'pits=3&pie=1&board=4,2,1,0,3,2,1,0&south=A&computer=1:2&moves=1s2&resigned=0&id=k';
  const edit = fc.tuple(
    fc.nat(sample.length),
    fc.nat(3),
    fc.string({ unit: fc.constantFrom(...'019s,&=%:-é'), maxLength: 3 }),
  );
  expect(parseLink(sample).ok).toBe(true);
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 3 }), (edits) => {
      const query = edits.reduce(
        (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut),
        sample,
      );
      const link = parseLink(query);
      if (link.ok) expect(linkOf(writeLink(link.value))).toEqual(link.value);
      else expect(link.code).toMatch(/^[a-z.-]+$/);
    }),
    { numRuns: 2000 },
  );
});
