import { expect, test } from 'vitest';
import { rematchOf } from '../../../src/game/rematch';
import { resignation } from '../../../src/game/timeline';
import { describeGame, describePreview, describeRules, namesOf } from '../../../src/words/game';
import { glanceAt } from '../../../src/words/glance';
import { gameOf, played, recordOf, WHOLE_GAME } from '../../support/games';

const nobody = { find() {} };
const forfeitOf = (loser) => (loser === null ? null : resignation(loser));
const voice = { names: ['Ann', 'Bo'] };

test.each([
  ['moves=2', 'Ann sowed pit 2.'],
  ['moves=1', 'Ann sowed pit 1 and goes again.'],
  ['moves=12', 'Ann sowed pits 1, 2.'],
  [
    'board=1,0,1,0,1,4,1,0&moves=31',
    'Ann sowed pits 3, 1 and captured 5 stones. Bo swept up 2 stones. Ann wins, 6–\u20602.',
  ],
  ['pie=1&moves=2s3', 'Ann sowed pit 3.'],
  ['pie=1&moves=2', 'Ann sowed pit 2. Bo may swap sides.'],
  ['pie=1&moves=2s', 'Bo swapped sides. Ann moves again.'],
  [
    'board=1,0,2,0,0,3,0,0&moves=1',
    'Ann sowed pit 1 and captured 4 stones. Ann swept up 2 stones. Ann wins, 6–\u20600.',
  ],
  ['board=1,1,3,1,1,0&moves=2', 'Ann sowed pit 2 and goes again. Ann has over half the stones.'],
  ['board=1,1,9,1,1,0&moves=2', 'Ann sowed pit 2 and goes again.'],
  [
    'board=1,1,1,0,1,0,0,0&rule=avalanche&moves=1',
    'Ann sowed pit 1 in an avalanche that stored 1 and goes again.',
  ],
])('%s is told as “%s”', (query, sentence) => {
  expect(describeGame(played(query), null, voice)).toBe(sentence);
});

test.each([
  ['', 'Ann starts.'],
  ['moves=2', 'Ann moved.'],
  ['moves=1', 'Ann goes again.'],
  ['moves=12', 'Ann went again.'],
  ['board=1,0,2,0,1,3,0,0&moves=1', 'Ann captured 4.'],
  ['board=1,0,1,0,1,4,1,0&moves=31', 'Bo swept up 2 stones.'],
  ['board=1,2,3,1,1,0&moves=1', 'Ann moved.'],
  ['board=1,2,4,1,1,0&moves=2', 'Ann has over half the stones.'],
  ['board=1,2,0,0,0,0,9,0&rule=avalanche&moves=1', 'Ann’s avalanche stored 1.'],
  ['pie=1&moves=2', 'Bo may swap sides.'],
  ['pie=1&moves=2s', 'Bo swapped sides.'],
])('at a glance, with no pit numbers, %s is “%s”', (query, words) => {
  expect(glanceAt(played(query), voice)).toBe(words);
});

test('nobody is told that they have just moved', () => {
  expect(glanceAt(played('moves=2'), { ...voice, you: 0 })).toBe('');
});

test('a right-to-left name does not reorder its sentence', () => {
  expect(describeGame(played('moves=2'), null, { names: ['ليلى', 'Bo'] })).toBe(
    '\u2068ليلى\u2069 sowed pit 2.',
  );
});

test.each([
  ['moves=1', 'Go again', 'Lands in your store: go again.'],
  ['moves=2', '', 'Lands in their pit 1.'],
  ['board=1,0,2,0,1,3,0,0&moves=1', 'Capture 4', 'Lands in your pit 2: captures 4 stones.'],
  ['board=0,1,0,1,1,0&moves=2', 'Ends game', 'Lands in your store: ends the game.'],
])('the preview of %s', (query, badge, sentence) => {
  expect(describePreview(played(query).steps[0].move)).toEqual({ badge, sentence });
});

test.each([
  [WHOLE_GAME, null, 'Bo wins, 29–\u206019.'],
  ['board=0,0,2,0,0,2', null, 'A draw, 2–\u20602.'],
  ['moves=1', 1, 'Bo resigned. Ann wins.'],
  ['board=0,1,0,1,0,0&moves=2', null, 'Bo swept up 1 stone. A draw, 1–\u20601.'],
])('the end of %s', (query, resigned, sentence) => {
  expect(describeGame(played(query), forfeitOf(resigned), voice).slice(-sentence.length)).toBe(
    sentence,
  );
});

test.each([
  ['stones=4&rule=capture-opposite', 'Mancala'],
  ['pits=3&pie=1', '3×6, Always capture, pie rule'],
])('the rules %s are called %s', (query, name) => {
  expect(describeRules(played(query).rules)).toBe(name);
});

test('a player with no name keeps their number into a rematch, and has the same one at both ends of a link', () => {
  const names = (game) => namesOf(game, nobody);
  expect(names(gameOf(''))).toEqual(['Player 1', 'Player 2']);
  expect(names(rematchOf(recordOf(''), {}))).toEqual(['Player 2', 'Player 1']);
  expect([names(gameOf('side=0')), names(gameOf('side=1'))]).toEqual([
    ['Player 1', 'Friend'],
    ['Friend', 'Player 2'],
  ]);
  expect(names(gameOf('computer=0:1&north=Bo'))).toEqual(['Sprout', 'Bo']);
});

test.each([
  ['', null, 'You start.'],
  ['moves=1', null, 'You sowed pit 1 and go again.'],
  ['pie=1&moves=2s', null, 'Bo swapped sides. You move again.'],
  ['moves=1', 0, 'You resigned. Bo wins.'],
])('the one person at the device is spoken to: %s', (query, resigned, told) => {
  expect(describeGame(played(query), forfeitOf(resigned), { ...voice, you: 0 })).toBe(told);
});

test('a very long name leaves room for what is said of it', () => {
  expect(describeGame(played(''), null, { names: ['😀'.repeat(40), ''] })).toBe(
    `${'😀'.repeat(14)}… starts.`,
  );
});
