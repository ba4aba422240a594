import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  excerptOf,
  mainLineOf,
  mergeStoredNotes,
  readNotes,
  writeNotes,
} from '../../../src/game/notes';
import { pick, seededRandom } from '../../../src/game/random';
import { unwrap } from '../../../src/game/result';
import { canSwap, movesOf, replay, rewind } from '../../../src/game/timeline';
import { EMPTY_TREE, promoted, withComment, withLine } from '../../../src/game/tree';
import { anyGame, gameOf, recordOf } from '../../support/games';

const anyText = fc.string({ unit: fc.constantFrom(...'a 1.(){}\\\n"[]é\u2028') });

test('any notes on any game are read back as they were written', () => {
  const property = (timeline, seed, comments, value) => {
    const random = seededRandom(seed);
    const { rules, start } = timeline;
    const game = { ...gameOf(''), rules, start, moves: movesOf(timeline) };
    let tree = withLine(EMPTY_TREE, game.moves);
    for (const comment of comments) {
      const from = random() < 0.3 ? game.moves : pick([...tree.keys()], random);
      let line = unwrap(replay(rewind(timeline, 0), from));
      for (let length = 0; length < 3 && !line.over; length++) {
        const moves = line.variant.legalPits(line.position).map((pit) => String(pit + 1));
        line = unwrap(replay(line, pick(canSwap(line) ? ['s', ...moves] : moves, random)));
      }
      tree = withLine(tree, movesOf(line));
      tree = withComment(tree, pick([...tree.keys()], random), comment);
    }
    const notes = { tree: promoted(tree, game.moves), tags: value ? [['Event', value]] : [] };
    expect(readNotes(game, writeNotes(game, notes))).toEqual(notes);
  };
  fc.assert(fc.property(anyGame, fc.nat(), fc.array(anyText), anyText, property), { numRuns: 200 });
});

test.each(['1. 2 {never closed', '1. 2 3 2. 2 9', '1. 1-1 {Illegal.}', '1. 2) {Stray.}'])(
  'the damaged notes “%s” become a comment',
  (stored) => expect(readNotes(gameOf('moves=2'), stored).tree.get('').comment).toBe(stored),
);

test.each([
  ['1. 2 {a}', '1. 2 {ab}', '1. 2 {a} (1. 3)', '1. 2 {ab} (1. 3)'],
  ['', '1. 2 {ab}', '1. 2 {a}', '1. 2 {ab}'],
  ['', '1. 2 {a}', '1. 2 {ab}', '1. 2 {ab}'],
  ['1. 2 {a}', '1. 2 {b}', '1. 2 {c}', '1. 2 {b\nc}'],
  ['1. 2 {a}', '1. 2 (1. 3)', '1. 2 {c}', '1. 2 {c} (1. 3)'],
  ['1. 2 (1. 3 {a} 4)', '', '1. 2 {b} (1. 3 {a} 4)', '1. 2 {b}'],
  ['1. 2 (1. 3 4)', '', '1. 2 (1. 3 4 {b})', '1. 2 (1. 3 4 {b})'],
  ['1. 2 (1. 3 {a})', '1. 2 (1. 3)', '', ''],
  ['', '1. 2\n[A "1"]', '1. 2\n[A "1"]\n[B "2"]', '1. 2\n[A "1"]\n[B "2"]'],
])('from %j, %j and %j merge as %j', (base, mine, theirs, merged) =>
  expect(mergeStoredNotes(gameOf('moves=2'), base, mine, theirs)).toBe(merged),
);

test('a list shows the start of the first comment', () => {
  const excerpts = ['1. 2 (1. 3)', '1. 2 {A \\} b} {c}', `{${'é'.repeat(200)}}`].map(excerptOf);
  expect(excerpts).toEqual(['', 'A } b', 'é'.repeat(120)]);
});

test('only a study with no moves of its own goes by its first line', () => {
  const lineOf = (query, kind) => mainLineOf(recordOf(query, { kind, notes: '(1. 2 3) (1. 4)' }));
  const lines = [lineOf('', 'study'), lineOf('moves=4', 'study'), lineOf('', 'played')];
  expect(lines).toEqual(['23', '4', '']);
});
