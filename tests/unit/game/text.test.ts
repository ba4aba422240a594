import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../../scripts/catalogue';
import { guest, nameFrom } from '../../../src/game/player';
import { pick, seededRandom } from '../../../src/game/random';
import { checkGame } from '../../../src/game/record';
import { unwrap } from '../../../src/game/result';
import { readMoves } from '../../../src/game/text/read';
import { writeText } from '../../../src/game/text/write';
import { canSwap, movesOf, replay, rewind } from '../../../src/game/timeline';
import {
  EMPTY_TREE,
  endOfLine,
  grow,
  promoted,
  pruned,
  withComment,
  withLine,
} from '../../../src/game/tree';
import { anyGame, gameOf, played, WHOLE_GAME } from '../../support/games';
import { readText } from '../../support/texts';

const mainLine = (text, query = 'stones=4') => unwrap(readMoves(text, played(query))).moves;

const EXAMPLE = `[South "Ana"]
[North "Computer"]
[Stones "4"]
[Rule "capture-opposite"]

1. 3-6 2-1 {A comment.} (1... 5) 2. 5
`;

test('the documented example is read, and written back as it was', () => {
  const { game, notes } = unwrap(readText(EXAMPLE));
  const { tree } = notes;
  expect(game).toMatchObject({ moves: '36215', rules: { stones: 4, rule: 'capture-opposite' } });
  expect([tree.get('3621').comment, tree.get('36').next]).toEqual(['A comment.', '25']);
  expect(writeText(game, notes)).toBe(EXAMPLE);
});

test.each([
  '3, 6, 2, 1',
  '3, 6, 2, 1.',
  '3 6 2 1',
  '3-6-2-1',
  '3\r\n6\r\n2\r\n1\r\n',
  '3;6;2;1',
  '3\t6\t2\t1',
  '3. 6. 2. 1.',
  '3, 6. 2, 1.',
  '3621',
  '3621.',
  '362\n1',
  '36!21x',
  '３６２１',
  '3-6 9-8',
  '3–6 9—8',
  '3 - 6 9 − 8',
  'C-F b-a',
  'cfBA',
  '1. C-F b-a',
  '1. 3-6 2-1',
  '1.3-6 2-1',
  '1) 3-6 2-1',
  '1. 3-6 1... 2-1',
  '1. 3-6 1… 2-1 2.',
  '1. 3\n2. 6\n3. 2\n4. 1',
  '1. 3-6 2-1.',
  '1. 3!-6?? 2-1x $4 *',
  '1. 3-6 2-1 1-0',
  '3 6 2 1 0–1',
  '3621 ½-½',
  '3-6 2-1 1/2-1/2',
  '3-6 2-1 (29-19)',
  '3-6 2-1 25:23 {Close.}',
  '3-6 2-1\nResult: 10–38',
  '3-6 2-1\nSouth wins by 10.',
  'cfBA\nPlayer 2 resigns',
  '\ufeffGame 1, Kalah(6,4)\n=====\n\n3 6 2 1\n\n',
  '2015 final\n3621',
  '第一局\n3621',
  'Moves: 3 6\n2 1',
  '[Event "x"] [Stones "6"]\nA title\n{First} 3 6 2 1',
])('%j is the moves 3621', (text) => expect(mainLine(text)).toBe('3621'));

test.each([
  ['1-2 10 3 12 4 8 6 10 11 6 3', '123354163463'],
  ['1-3 11 1 8 2 10 6 8 3 11 5', '134112361345'],
  ['2 12 4 10 1 12 8 1 11 3 9', '25431511432'],
  ['6 10 3 8 6 4 13 1 10 13 8', '63316461361'],
  ['12', '12'],
  ['3 12', '35'],
  ['', ''],
])('the line %j of the default game is %s', (text, moves) =>
  expect(mainLine(text, '')).toBe(moves),
);

test.each(['2s3', '2 swap 3', '1. 2 s 2. 3', '2 S 10'])('%s has a swap', (text) =>
  expect(mainLine(text, 'pie=1')).toBe('2s3'),
);

test.each([
  ['3 6 (5) 2', '3', '65'],
  ['3-6 (5) 2', '', '35'],
  ['3 6 (1. 4) 2', '', '34'],
  ['3-6 (3-5 (3-4)) 2', '3', '654'],
])('in %s the moves after “%s” are %s', (text, path, next) =>
  expect(unwrap(readMoves(text, played('stones=4'))).tree.get(path).next).toBe(next),
);

test.each(
  [
    ['3 3', 'Move 2 (“3”) is illegal. Pit 3 is empty.'],
    ['3 6 7', 'Move 3 (“7”) is illegal. Only pits 1 to 6'],
    ['3-6 14', 'Move 3 (“14”)'],
    ['3 6 2 1 9', 'Move 5 (“9”)'],
    ['3-6 9 2', 'Move 4 (“2”) is illegal. It is the other player’s turn.'],
    ['cfba', 'Move 3 (“b”)'],
    ['C 6', '“C 6” may be a title or moves'],
    ['3 6 (3-3)', 'is empty'],
    ['3 6 swap', 'pie rule'],
    [`${gameOf(WHOLE_GAME).moves}1`, 'The game is over'],
    ['3 6 oops 1\n2 5', '“oops” is not a move'],
    ['3x5 2', '“x5”'],
    ['2 +2 12 4', '“+2” may be a score'],
    ['3 {never', 'never closed'],
    ['3 (4', 'brackets do not match'],
    ['3 (4))', 'brackets do not match'],
    ['(3) 4', 'before the move'],
    ['3 6\n\n[South "Bo"]\n4', 'more than one game'],
    ['hello there', 'no moves'],
    [`4 ${'(5 '.repeat(51)}${')'.repeat(51)}`, 'more than 50 deep'],
    [`4 ${'(5) '.repeat(40_000)}`, 'at most 5000 moves'],
    [`4 {${'é'.repeat(500_000)}}`, '1 MB'],
  ].map(([text, cause]) => ({ text, cause })),
)('is refused whole: $cause', ({ text, cause }) =>
  expect(inEnglish(readMoves(text, played('stones=4')))).toContain(cause),
);

test('more than 5,000 moves in all are refused', () => {
  let lines = [''];
  for (let depth = 0; depth < 5; depth++) {
    lines = lines.flatMap((line) => {
      const { variant, position } = played(`pits=8&moves=${line}`);
      return variant.legalPits(position).map((pit) => line + (pit + 1));
    });
  }
  const text = writeText(gameOf(`pits=8&moves=${lines[0]}`), {
    tree: treeOf(lines.slice(0, 5001)),
    tags: [],
  });
  expect(readText(text).code).toBe('too-many-moves');
});

function treeOf(lines) {
  const tree = new Map(EMPTY_TREE);
  for (const line of lines) [...line].forEach((move, i) => grow(tree, line.slice(0, i), move));
  return tree;
}

describe('a whole text', () => {
  const mancala = gameOf('stones=4&rule=capture-opposite').rules;

  test('takes its rules from its tags, or else as given', () => {
    expect(readText('36', mancala).value.game.rules).toEqual(mancala);
    expect(readText('[south “Zoë”]\n3', mancala).value.game).toMatchObject({
      rules: mancala,
      players: [{ name: 'Zoë' }, {}],
    });
    expect(
      readText('[Board "1, 2, 0, 1, 1, 0"]\n[Turn "north"]\n[Resigned "1"]').value.game,
    ).toMatchObject({
      start: { cells: [1, 2, 0, 1, 1, 0], turn: 1 },
      forfeit: { loser: 1 },
    });
  });

  test.each([
    ['[Stones "40"]\n1', 'link.range'],
    ['', 'text.no-moves'],
    ['1 1', 'illegal-move'],
    [`[Stones "4"]\n[Resigned "South"]\n${gameOf(WHOLE_GAME).moves}`, 'resigned-late'],
  ])('%j is refused as %s', (text, code) => expect(readText(text).code).toBe(code));
});

/** A game with variations that are added, promoted, deleted and commented on at random. */
const anyStudy = fc
  .tuple(
    anyGame,
    fc.nat(),
    fc.array(
      fc.string({ unit: fc.constantFrom(...'a 1.(){}\\\n"[]é'), maxLength: 60, size: 'max' }),
      { maxLength: 12 },
    ),
    fc.boolean(),
  )
  .map(([timeline, seed, comments, northStarts]) => {
    const random = seededRandom(seed);
    const { rules } = timeline;
    const isSetUp = northStarts && !rules.pie;
    const game = {
      ...gameOf(northStarts ? 'computer=1:3' : ''),
      rules,
      start: isSetUp ? { cells: timeline.start.cells.with(0, 5), turn: 1 } : timeline.start,
    };
    game.players = [guest(nameFrom(comments[0]?.slice(0, 40) ?? '')), game.players[1]];
    const start = rewind(unwrap(checkGame(game)), 0);
    let tree = withLine(EMPTY_TREE, isSetUp ? '' : movesOf(timeline));
    for (const comment of comments) {
      let line = unwrap(replay(start, pick([...tree.keys()], random)));
      for (let length = 0; length < 4 && !line.over; length++) {
        const moves = line.variant.legalPits(line.position).map((pit) => String(pit + 1));
        line = unwrap(replay(line, pick(canSwap(line) ? ['s', ...moves] : moves, random)));
      }
      tree = withLine(tree, movesOf(line));
      const path = pick([...tree.keys()], random);
      tree = withComment(tree, path, comment);
      if (random() < 0.2) tree = promoted(tree, path);
      if (random() < 0.1 && path !== '') tree = pruned(tree, path);
    }
    // Lines may go on from where the game stops.
    const main = endOfLine(tree);
    const moves = random() < 0.5 ? main : main.slice(0, random() * main.length);
    return {
      game: { ...game, moves },
      notes: { tree, tags: comments.map((text) => ['Évent', text]) },
    };
  });

test('writing and then reading gives the same game and tree', () => {
  fc.assert(
    fc.property(
      anyStudy,
      (study) => void expect(unwrap(readText(writeText(study.game, study.notes)))).toEqual(study),
    ),
    { numRuns: 300 },
  );
});

test('a mutated text is refused with a cause, or holds only legal moves', () => {
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(3),
    fc.string({ unit: fc.constantFrom(...'0139sB .-,(){}[]"\\\n:x'), maxLength: 3 }),
  );
  fc.assert(
    fc.property(
      anyStudy,
      fc.array(edit, { minLength: 1, maxLength: 3 }),
      ({ game, notes }, edits) => {
        const text = edits.reduce(
          (text, [at, cut, added]) =>
            text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut),
          writeText(game, notes),
        );
        const read = readText(text);
        if (!read.ok) return void expect(inEnglish(read)).toMatch(/\w/);
        for (const moves of read.value.notes.tree.keys())
          expect(checkGame({ ...read.value.game, moves, forfeit: null }).ok).toBe(true);
      },
    ),
    { numRuns: 300 },
  );
});

test('a resignation is written as a tag, and read back', () => {
  const text = writeText(gameOf('moves=2&resigned=1'));
  expect(text).toContain('[Resigned "North"]');
  expect(unwrap(readText(text)).game.forfeit.loser).toBe(1);
});

test('a result is found after a long list of moves', () => {
  const moves = new URLSearchParams(WHOLE_GAME).get('moves');
  expect(mainLine(`${[...moves].join('  ,  ')} 19-29`)).toBe(moves);
});

test.each([
  'Moves: 1. 3-6 2-1!\n',
  'Opening: C-F\nb-a',
  'Moves 3 6\n2 1',
  'Moves: cfBA',
  'Ana: 3-6\nBo: 2-1',
  'Round: 2\n3، 6، 2، 1',
  'Our game: 3621',
  'Game 3 (2)\n25-23\n3621',
  'Final 2024\n3621',
  'Ana v Bo: 2-1\n3 6 2 1',
  'Score: 3-1\n3 6 2 1',
  'Ana vs Bo, final: 25-23\n3 6 2 1',
  'Ana against Dad\ncfBA',
  '2024-05-01\n3 6 2 1',
  '1: 3-6 2-1',
  '3621 South wins',
  'cfBA draw',
  'C F b a Player 1 wins',
  'CF ba resigns',
  '3-6 2-1 Dad won by 4',
])('%j is the four moves', (text) => expect(mainLine(text)).toBe('3621'));

test.each([
  ['1: 3-6 2-1\n2: 5', '36215'],
  ['1:4 2:5', '45'],
  ['1\t3-6\t2-1\n2\t5', '36215'],
])('the move numbers of %j are no moves', (text, moves) => expect(mainLine(text)).toBe(moves));

test.each([
  ['South 3-6\nNorth 2-1\n5 4', 'wrong turn'],
  ['Ходы: 3\n6 2 1', 'may be a title or moves'],
  ['1. 3-6 2-1\n\n1. 2 3', 'more than one game'],
  ['46 21', 'wrong turn'],
  [`${'Title\n'.repeat(51)}3`, 'may be a title or moves'],
])('%j is refused', (text, cause) => {
  expect(inEnglish(readMoves(text, played('stones=4')))).toContain(cause);
});
