import { expect, test } from 'vitest';
import { fittingRules } from '../../../src/features/share/fitting-rules';
import { unwrap } from '../../../src/game/result';
import { DEFAULT_RULES, PRESETS } from '../../../src/game/rules';
import { parseText } from '../../../src/game/text/script';
import { movesOf, outcomeOf, replay, begin } from '../../../src/game/timeline';
import { randomGame } from '../../support/games';

const MANCALA = PRESETS[1].rules;
const fitting = (text) => fittingRules(unwrap(parseText(text)), [DEFAULT_RULES, MANCALA]);

test.each([
  ['1. 3-6 2-1 2. 5 5', MANCALA],
  ['3-6 2-1', MANCALA],
  ['25-10', MANCALA],
  ['3 6 2 1', DEFAULT_RULES],
  ['3 3 3', DEFAULT_RULES],
  ['Pits: 6\nStones: 4\nMoves: 5 4 1 5', { ...DEFAULT_RULES, stones: 4 }],
  ['5 pits, 3 stones\n1. 5 4', { ...DEFAULT_RULES, pits: 5, stones: 3 }],
  ['Kalah(6,4)\n5 4', { ...DEFAULT_RULES, stones: 4 }],
  ['6x4\n5 4', { ...DEFAULT_RULES, stones: 4 }],
  ['Mancala\n5 4', MANCALA],
  ['Avalanche\n5', PRESETS[2].rules],
  ['Mangala\n5 4', PRESETS[3].rules],
  ['Kalah\n3-6 2-1', MANCALA],
  ['Stones: 40\n5 4', DEFAULT_RULES],
  ['2 swap 3', { ...DEFAULT_RULES, pie: true }],
  ['42-42-30-0-1-1-4-5', { ...DEFAULT_RULES, stones: 2 }],
])('“%s” fits %j', (text, rules) => expect(fitting(text)).toEqual(rules));

/** A whole game that the plain ending would have stopped early. */
const PLAY_ON = { ...MANCALA, rule: 'capture-opposite.play-on' };
const playedOn = Array.from({ length: 50 }, (_, seed) => randomGame(PLAY_ON, seed)).find(
  (game) => !replay(begin(MANCALA, game.start), movesOf(game)).ok,
);

test('a game that goes on past an empty row gets that ending', () =>
  expect(fitting(movesOf(playedOn))).toEqual(PLAY_ON));

test('when no rules fit, those that read furthest are given', () =>
  expect(fitting(`${movesOf(playedOn)}1`)).toEqual(PLAY_ON));

test('a final score tells who got the stones that were left', () => {
  const rules = { ...MANCALA, rule: 'capture-opposite.uncounted' };
  const game = randomGame(rules, 1);
  expect(fitting(movesOf(game))).toEqual(MANCALA);
  expect(fitting(`${movesOf(game)}\nScore: ${outcomeOf(game, null).score.join('–')}`)).toEqual(
    rules,
  );
});
