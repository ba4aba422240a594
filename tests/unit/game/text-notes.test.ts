import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { guest, nameFrom } from '../../../src/game/player';
import { unwrap } from '../../../src/game/result';
import { mayHoldGame } from '../../../src/game/text/script';
import { titleOf, writeText } from '../../../src/game/text/write';
import { movesOf, rewind } from '../../../src/game/timeline';
import { EMPTY_TREE, withComment, withLine } from '../../../src/game/tree';
import { gameOf, randomGame } from '../../support/games';
import { readText } from '../../support/texts';

const treeOf = (lines) => lines.reduce(withLine, EMPTY_TREE);

describe('notes', () => {
  const notesOf = (text) => unwrap(readText(`[Stones "4"]\n${text}`));
  const commentsOf = (text) =>
    Object.fromEntries(
      [...notesOf(text).notes.tree].flatMap(([path, { comment }]) =>
        comment ? [[path, comment]] : [],
      ),
    );

  test.each([
    ['1. 3-6 2-1 (1... 2-1 2. 4)', '3621', '36214'],
    ['1. 3-6 2-1 (2. 4)', '3621', '36214'],
    ['1. 3-6 2-1 (1. 4)', '3621', '4'],
    ['1. 3\n2. 6 (2. 5)', '36', '35'],
    ['(1. 3)', '', '3'],
  ])('%j is the game %j, with the line %s', (text, moves, line) => {
    const { game, notes } = notesOf(text);
    expect([game.moves, notes.tree.has(line)]).toEqual([moves, true]);
  });

  test.each([
    ['1. 4 {Mine.} ({Or} 1. 5 {this.})', { 4: 'Mine.', 5: 'Or this.' }],
    ['1. 3-6 (1. {Or} 3-5)', { 35: 'Or' }],
    ['1. 4 {Mine.}\nAna won on time. Rematch!', { 4: 'Mine.\nAna won on time. Rematch!' }],
    ['Our game: 36', { '': 'Our game' }],
    ['1. 4 ({Only words.})', { 4: 'Only words.' }],
    [
      'Club night\n“The final”!\n{Ana starts.} 1. 4',
      { '': 'Club night\n“The final”!\nAna starts.' },
    ],
  ])('%j has the comments %j', (text, comments) => expect(commentsOf(text)).toEqual(comments));

  test.each([
    ['{The \\} final\nof two} 1. 4', 'The } final'],
    ['1. 4', ''],
  ])('%j has the title %j', (notes, title) => expect(titleOf(notes)).toBe(title));

  test('a title and unknown tags survive a round trip', () => {
    const first = notesOf('[eVent "Club {1}"]\n[Größe “3”]\nThe final\n3 6');
    const text = writeText(first.game, first.notes);
    expect(text).toContain('[eVent "Club {1}"]\n[Größe "3"]\n\n{The final} 1. 3-6');
    expect(unwrap(readText(text))).toEqual(first);
  });
});

test('any name survives a round trip', () => {
  const awkward = fc.string({
    unit: fc.constantFrom(...'a”“"[] \\u0\n\r\u2028\ufffd{(%&'),
    maxLength: 20,
  });
  const examples = ['x” ] [Pie “1', 'a\u2028b', '٣', 'North', 'a&amp;seal=1', '\\u0041'].map(
    (name) => [name],
  );
  fc.assert(
    fc.property(fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 20 })), (name) => {
      const game = {
        ...gameOf('moves=2'),
        players: [guest(nameFrom(name)), guest(nameFrom(name))],
      };
      expect(unwrap(readText(writeText(game))).game).toEqual(game);
    }),
    { examples, numRuns: 300 },
  );
});

test.each([
  ['[Rules "capture-opposite"]', 'Rule'],
  ['[Variant "avalanche"]', 'Rule'],
  ['[Stone "4"]', 'Stones'],
  ['[Stnoes "4"]', 'Stones'],
  ['[Semillas "4"]', 'Stones'],
  ['[Holes "4"]', 'Pits'],
  ['[Pie_Rule "1"]', 'Pie'],
  ['[Resigns "South"]', 'Resigned'],
])('%s is not ignored, since it may mean %s', (tag, name) =>
  expect(readText(`${tag}\n3`)).toMatchObject({ code: 'text.near-tag', values: { name } }),
);

test.each(['[Stones "٤"]', '[Stones: "4"]', "[Stones='4']", '[Stones 4]', '[stones: 4]'])(
  '%s names four stones',
  (tag) => expect(unwrap(readText(`${tag}\n1. 3`)).game.rules.stones).toBe(4),
);

test('moves in a tag are not taken for an empty game', () =>
  expect(readText('[Stones "4"]\n[Moves "3621"]').code).toBe('text.no-moves'));

describe('an export that is past a limit', () => {
  const game = randomGame({ ...gameOf('').rules, pits: 8, stones: 12 }, 1);
  const [line, record] = [movesOf(game), { ...gameOf('pits=8&stones=12'), moves: '' }];

  /** At each move another comes first, so the game goes one variation deeper. */
  const nested = treeOf(
    [...line].flatMap((move, i) => {
      const { variant, position } = rewind(game, i);
      const other = variant.legalPits(position).find((pit) => pit + 1 !== Number(move));
      return [
        ...(other === undefined ? [] : [line.slice(0, i) + (other + 1)]),
        line.slice(0, i + 1),
      ];
    }),
  );

  test.each([
    ['text.too-long', withComment(EMPTY_TREE, '', 'é'.repeat(600_000))],
    ['text.too-deep', nested],
  ])('opens, where the same without its first tag is %s', (code, tree) => {
    const text = writeText(record, { tree, tags: [] });
    expect(unwrap(readText(text))).toEqual({ game: record, notes: { tree, tags: [] } });
    expect(readText(text.replace('[Oversize "1"]\n', '')).code).toBe(code);
  });
});

test.each([
  ['[Stones "4"]', true],
  ['{A comment that is cut sh', true],
  ['3 6 oops', true],
  ['Title\n3 6', true],
  ['hello there', false],
  ['', false],
])('a file that starts %j may hold a game: %s', (start, holds) =>
  expect(mayHoldGame(start)).toBe(holds),
);
