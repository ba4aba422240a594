import { describe, expect, test } from 'vitest';
import { inEnglish, LANGUAGES, readPart } from '../../../scripts/catalogue';
import { DEFAULT_RULES } from '../../../src/game/rules';
import { readMoves } from '../../../src/game/text/read';
import { movesOf, rewind } from '../../../src/game/timeline';
import { played, randomGame } from '../../support/games';
import { DOUBTFUL_FORMS, LOOSE_FORMS, PLAIN_FORMS, turnsOf } from '../../support/written-games';

/** The main line of a text, or else why it is refused. */
function outcome(text, query = '') {
  const read = readMoves(text, played(query));
  return read.ok ? read.value.moves : inEnglish(read);
}

describe('random short games', () => {
  const games = Array.from({ length: 200 }, (_, seed) =>
    randomGame({ ...DEFAULT_RULES, stones: seed % 2 ? 4 : 6 }, seed, 3 + (seed % 11)),
  );

  test.each([
    ...Object.entries(PLAIN_FORMS).map((form) => [...form, 0.98]),
    ...Object.entries(LOOSE_FORMS).map((form) => [...form, 0.85]),
    ...Object.entries(DOUBTFUL_FORMS).map((form) => [...form, 0]),
  ])('written as “%s” are never read as another game', (_, write, share) => {
    const read = games.flatMap((game) => {
      const text = write(turnsOf(game));
      const reading = readMoves(text, rewind(game, 0));
      return reading.ok ? { text, got: reading.value.moves, meant: movesOf(game) } : [];
    });
    expect(read.filter(({ got, meant }) => got !== meant)).toEqual([]);
    expect(read.length / games.length).toBeGreaterThanOrEqual(share);
  });

  test('written from 0 are read from 0, unless they are legal from 1', () => {
    const right = games.filter((game) => {
      const text = turnsOf(game)
        .map((turn) => turn.map((pit) => pit - 1).join(''))
        .join('-');
      const reading = readMoves(text, rewind(game, 0));
      if (reading.ok)
        expect([movesOf(game), text.replaceAll('-', '')]).toContain(reading.value.moves);
      return reading.value?.moves === movesOf(game);
    });
    expect(right.length / games.length).toBeGreaterThan(0.8);
  });
});

test.each([
  ['1- 2 4\n2- 3 2', '2432'],
  ['1- 2 4 2- 3 2', '2432'],
  ['1 - 4 5\n2 - 1 3', '4513'],
  ['1 - 4 5, 2 - 1 3', '4513'],
  ['#1 2 2\n#2 5 1', '2251'],
  ['Move 1: 4 3\nMove 2: 6 3', '4363'],
  ['Jugada 1: 4 3\nJugada 2: 6 3', '4363'],
  ['Siirto 1 4 3\nSiirto 2 6 3', '4363'],
  ['Round 1\n4 3\nRound 2\n6 3', '4363'],
  ['1st: 4 3\n2nd: 6 3', '4363'],
  ['1 ход: 4 3\n2 ход: 6 3', '4363'],
  ['① 4 3 ② 6 3', '4363'],
  ['1️⃣ 4 3\n2️⃣ 6 3', '4363'],
  ['[1] 4 3 [2] 6 3', '4363'],
  ['1、4 3\n2、6 3', '4363'],
  ['0: 4\n1: 3\n2: 6\n3: 3', '4363'],
  ['1. 4.\n2. 3.\n3. 6.\n4. 3.', '4363'],
  ['1 4 3\n2 6 3', '4363'],
  ['1 4\n2 3\n3 6\n4 3', '4363'],
  ['1 D c\n2 F c', '4363'],
  ['Move\tPit\n1\t4\n2\t3', '43'],
  ['Ana\tLuis\n4\t3\n6\t3', '4363'],
  ['Move,Player,Pit\n1,Ana,4\n2,Luis,3', '43'],
  ['Move 1, Ana, pit 4\nMove 2, Luis, pit 3', '43'],
  ['S4 N3 S6 N3', '4363'],
  ['Pit 1, pit 2, pit 3', '123'],
  ['Ana 1 4\nLuis 2', '142'],
  ['[4, 3, 6, 3]', '4363'],
  ['• 4\n• 3', '43'],
  ['4/3 6/3 2', '43632'],
  ['四 三 六 三', '4363'],
  ['1\t3\t5\n2\t3\t6\n1-0', '3536'],
  ['| # | Ana | Luis |\n|---|---|---|\n| 1 | 6 | 2 |\n| 2 | 5 | 2 |', '6252'],
  ['3/4\n1. 2 3\n2. 6 2', '2362'],
  ['Partida 3\n5 2 6\n3/4/2024', '526'],
  ['Stones: 6\n1. 5 2', '52'],
  ['Jack\n5 2 6', '526'],
  ['Game 3: 5 2 6', '526'],
  ['Ana vs Bo 1. 4 3 2. 6 3', '4363'],
  ['5 2 6\nAna: 25\nLuis: 23', '526'],
  ['5 2 6\nResultado: 2-1', '526'],
  ['5 2 6 (Ana gewinnt)', '526'],
  ['1. 4 2.', '42'],
  ['1. 4 2. 2. 6 3', '4263'],
  ['1. 4 3\n2. resigns', '43'],
  ['1. 4 3 2 1 5', '43215'],
  ['1 2 3 4 5 6 1\n2 3', '123456123'],
  ['1\t4\t2\t5', '1425'],
  ['1 - 4 - 5', '145'],
  ['│ 1 │ 4 │ 3 │\n│ 2 │ 6 │ 3 │', '4363'],
  ['1\t4\t3\n2\t\t', '43'],
  ['#\tA\tB\n1\t4\t3', '43'],
  ['1: 4\n2: 3\n1: 6', '436'],
  ['Ana: 4\nBo: 3\n1:0', '43'],
  ['-4\n-3', '43'],
  ['Ana wins\n5 2', '52'],
  ['1. 4. 3. 2', '1432'],
  ['1. 4 3\n2. 6\n3.', '436'],
  ['No,Ana,Luis\n1,"1,4","3"', '143'],
  ['May 4\n5 2', '52'],
  ['4 de mayo\n5\n2', '52'],
  ['6x6\n(1-0)\n5\n2', '52'],
  ['3/4\nE b\n2-1', '52'],
  ['5 2 Score 25-23', '52'],
  ['Ana  2:10 PM\n4\nLuis  2:11 PM\n3', '43'],
  ['a) 4\nb) 3', '43'],
  ['I. 4 3', '43'],
  ['Move1: 4 3\nMove2: 6 3', '4363'],
  ['Ali: 4. kuyu\nAyşe: 3. kuyu', '43'],
  ['4 e 3', '43'],
  ['Club\nAna\n  2:10 PM\n1\n4\nLuis\n — \nToday at 2:11 PM\n3', '143'],
  ['Club\nI. 4 3\nII. 6 3', '4363'],
  ['Pits: 6\n4 3', '43'],
  ['Ali: 5. kuyu\nAyşe: 1. kuyu', '51'],
  ['Turn\t1\t2\nAna\t1-4\t6\nLuis\t3', '1436'],
  ['1. D e 2. F c', '4563'],
  ['4:15\n4 3', '43'],
  ['3 May: 4 3', '43'],
  ['6 stones: 4 3', '43'],
  ['4 3\ngg', '43'],
  ['1. 4 3\nEndstand 4:2', '43'],
  ['1. 4 3\nSchluss 4:2', '43'],
  ['4 3\nAna wins 4-2', '43'],
  ['4 3\nAna won it 4:2', '43'],
  ['4 3\nAna wins a close one', '43'],
  ['North South\n1. 3 4\n2. 3 6', '4363'],
  ['North\tSouth\n1\t3\t4', '43'],
  ['North\tSouth\n\t4\n3\t', '43'],
  ['[South "Ana Ruiz"]\n[North "Luis"]\nLuis\tAna\n3\t4', '43'],
  ['Turn\t1\t2\nAna\t4\t6\nLuis\t3', '436'],
  ['4\t1\n3\t2\n6\t3\n3\t4\n2\t5\n1\t6\n1\t7', '4363211'],
])('%j is the moves %s', (text, moves) => expect(outcome(text)).toBe(moves));

test.each([
  ['1. 3-6 2-1 (1... 2-1 2. 4) 2. 5 3', 'stones=4', '362153'],
  ['٣ ٦ ٢ ١', 'stones=4', '3621'],
  ['𝟛 𝟞 𝟚 𝟙', 'stones=4', '3621'],
  ['25-10', 'stones=4', '3621'],
  ['Moves: 25-10', 'stones=4', '3621'],
  ['1. 25 10', 'stones=4', '3621'],
  ['36 21', 'stones=4', '3621'],
  ['CF HG', 'stones=4', '3621'],
  ['Ana: CF\nBo: ba', 'stones=4', '3621'],
  ['CF J A', 'stones=4&rule=capture-opposite', '3641'],
  ['42-42-30-0-1-1-4-5', 'stones=2', '53534112256'],
  ['Kalah(6,2): 42-42-30-0-1-1-4-5', 'stones=2', '53534112256'],
  ['4-3', 'stones=4', '43'],
  ['1-5 2', 'stones=6', '152'],
  ['1-4 2-3', 'stones=6&board=6,6,6,6,6,6,0,6,4,6,6,6,6,0', '1423'],
  ['1. 4 3 2. 5 1', 'turn=1', '4351'],
  ['2s34', 'pie=1', '2s34'],
  ['B s c', 'pie=1', '2s3'],
  ['South: 2\nNorth: swap\nSouth: 3', 'pie=1', '2s3'],
])('%j with %s is %s', (text, query, moves) => expect(outcome(text, query)).toBe(moves));

test.each(LANGUAGES)('the move list’s word for a swap is read in %s', (language) =>
  expect(outcome(`1. 2 ${readPart(language, 'study')['moves.swap']}`, 'pie=1')).toBe('2s'),
);

const TITLE = 'may be a title or moves';
const FIGURE = 'may be a score, a date or moves';
const ROWS = 'may count the rows or be moves';
const TURN = 'is written in the wrong turn';

test.each([
  ['1. 4 3\n2. 6 3\n2-1', FIGURE],
  ['1\t4\t3\n2\t6\t3\n2-1', FIGURE],
  ['4 3 6 3 2-1', FIGURE],
  ['2-1\n4 3 6 3', FIGURE],
  ['4 3 6 3 2:1', FIGURE],
  ['3/4\n2 3 6 2', FIGURE],
  ['4 -2 3', FIGURE],
  ['4\n3\n+4', FIGURE],
  ['Ana: 4\nBo: 3\nAna +4', FIGURE],
  ['1. 1-4 3\n2. 5\n3:1', FIGURE],
  ['1 4 3; 2 6 3', ROWS],
  ['1-5 2-6', ROWS],
  ['1\t4', ROWS],
  ['1 1 4 3 2\n2 6 1', 'Pit 1 is empty'],
  ['1 4 3 2\n2 6 3 1', ROWS],
  ['1-5 4 6 2\n2-1', FIGURE],
  ['1. 4 3 2. 6 3 2-1', FIGURE],
  ['1 1 1\n2 3 3', 'is empty'],
  ['Move,Ana,Luis,Note\n1,4,3,checked', 'columns'],
  ['4 (3 2 25-23)', '“25”'],
  ['1 2 3\n5 2 6', ROWS],
  ['E b\n2', '“2” is not a move'],
  ['Ana abre con 3\n5 2 6', TITLE],
  ['ليلى: ٤\n2 3 5', TITLE],
  ['Ana played 3 5 and then\n2 6', TITLE],
  ['3 captures\n5\n2', TITLE],
  ['Ana abre con C\ne B', TITLE],
  ['4 5\n1. 2 3', ROWS],
  ['3\n1- 2 4\n2- 3 2', ROWS],
  ['1 4\n2 5', ROWS],
  ['1 - 4 5', ROWS],
  ['1 4 3 2 6 3 3 2 5 4 1 4', ROWS],
  ['Ana: 5 6\nLuis: 2 3', 'each player’s moves apart'],
  ['Player 1: 5 6\nPlayer 2: 2 3', 'each player’s moves apart'],
  ['Ana: 5\nLuis: 2\nLuis: 3', `Move 3 (“3”) ${TURN}`],
  ['North: 5\nSouth: 2', `Move 1 (“5”) ${TURN}`],
  ['1... 5 2. 3', TURN],
  ['1. 3-6 2-1 2. 5', `Move 3 (“2”) ${TURN}`],
  ['1. 4 3\n2. 6\n3. 2 1', TURN],
  ['#\tAna\tLuis\n1\t1\t3', TURN],
  ['1. 4 3\n3. 6 3', 'Row 3 comes where row 2 should'],
  ['5. 4 3 6. 6 3', 'Row 5 comes where row 1 should'],
  ['1. 4 3 (4. 2)', 'Row 4'],
  ['Game 1: 4 3\nGame 2: 6 3', 'more than one game'],
  ['Turn,Pit,Stones\n1,3,6\n2,5,6', 'columns'],
  ['#|Ana|Luis|Lead\n1|3|5|1', 'columns'],
  ['1 (4) 2', 'may be a variation or extra moves'],
  ['1 4 3\n2 4 3', 'Pit 4 is empty'],
  ['Ana 3 captures 4', '“captures” is not a move'],
  ['Ana: 3\nAna: 5', '“Ana” is not a move'],
  ['Ana: 3\nBo: 5\nCy: 2', '“Cy” is not a move'],
  ['5 2 6\ny luego 3', '“y” is not a move'],
  ['4 [5] 3', '“[5” is not a move'],
  ['4 3²', '“²” is not a move'],
  ['4 3) 2', 'brackets'],
  ['[South "Ana"]\n[North "Luis"]\nLuis: 4\nAna: 3', TURN],
  ['Ana: 4 good luck\nLuis: 3', '“good” is not a move'],
  ['Ana: 4\nLuis: 3\nAna: hmm 6', '“hmm” is not a move'],
  ['Ana three\nLuis 4\nAna 6', TITLE],
  ['Ana: 4\nLuis: 3\nAna: one', FIGURE],
  ['D c\nAna wins with F', FIGURE],
  ['4 3+2', FIGURE],
  ['I start with 4, good luck\n3 6', TITLE],
  ['Ana played 4 first\n3 6', TITLE],
  ['Ana: 4\nLuis: 3\nAna: six please', FIGURE],
  ['Ana 4 at 4:10\n3\nLuis 6 at 4:11\n3', 'is not a move'],
  ['Move\t1\t2\n4\t3', TITLE],
  ['4\n3\n- 1 -', FIGURE],
  ['1/5 2\n2/5 4', FIGURE],
  ['1 2\n4 6\n3 3', ROWS],
  ['1: 4\n3: 3', 'Row 3'],
  ['1\t1\t4\n2\t2\t3', ROWS],
  ['1-1-3', 'If its pits count from 0'],
])('%j is refused: %s', (text, cause) => expect(outcome(text)).toContain(cause));

test.each(['42-42\n30-0', '42-42\n30-0-1', '42-42-30\n0-1'])(
  '%j may hold a score, or be turns throughout',
  (text) => expect(outcome(text, 'stones=2')).toContain(FIGURE),
);
