import { describe, expect, test } from 'vitest';
import { kalahBook } from '../../../scripts/book/kalah';
import { analyse } from '../../../src/engine/analysis';
import { bestMove, solvePosition } from '../../../src/engine/best';
import { bookMoves, PUBLISHED } from '../../../src/engine/book';
import { Budget, complete, isSpent } from '../../../src/engine/budget';
import book from '../../../src/engine/kalah-book.json';
import { analyseRealGame } from '../../../src/engine/real-analysis';
import { forget, openRoot } from '../../../src/engine/root';
import { reach } from '../../../src/engine/root-proof';
import { leadOf, stonesInPlay } from '../../../src/game/position';
import { pick, seededRandom } from '../../../src/game/random';
import { follow } from '../../../src/game/timeline';
import '../../support/engine';
import { played } from '../../support/games';

const MANCALA = 'stones=4&rule=capture-opposite';
const stonesOf = ({ position }) => stonesInPlay(position.cells);
const valuesOf = (game) => {
  const { moves } = complete(analyse(game, { nodes: 2000 }));
  return moves.toSorted((a, b) => a.pit - b.pit);
};

/** Every position until North's first turn is over. */
const firstTurns = (game) => [
  game,
  ...game.variant
    .legalMoves(game.position)
    .filter(({ before, again }) => before.turn === 0 || again)
    .flatMap(({ pit }) => firstTurns(follow(game, [pit]))),
];

describe('the Mancala preset', () => {
  const start = played(MANCALA);

  test('is won by 8 with pit 3, as other programs find, and only by the book at once', () => {
    expect(complete(solvePosition(start, { nodes: 1 }))).toEqual({
      pit: 2,
      value: 8,
      proven: true,
      outcome: 'win',
    });
    forget();
    expect(complete(solvePosition(start, { nodes: 1 }, { book: false }))).toBeNull();
    expect(complete(bestMove(start, { nodes: 1 }, { book: false })).outcome).toBeNull();
  });

  test('has every pit’s exact value through both first turns', () => {
    const positions = firstTurns(start);
    expect(positions.length).toBeGreaterThan(20);
    for (const game of positions) expect(valuesOf(game).every(({ proven }) => proven)).toBe(true);
  });

  test('has no value that the solver can refute by 12 stones either way', () => {
    for (const game of firstTurns(start).filter((_, i) => i % 6 === 3)) {
      const { moves } = openRoot(game);
      new Budget({}).allot(1);
      for (const move of moves) {
        const { least } = bookMoves(game)[move.pit];
        expect([complete(reach([move], least - 12)), complete(reach([move], least + 12))]).toEqual([
          true,
          false,
        ]);
      }
    }
  });

  test('is a proven win at every move of Baobab’s, from empty tables and with little time', () => {
    for (let seed = 1; seed <= 12; seed++) {
      const random = seededRandom(seed);
      let game = start;
      while (!game.over) {
        forget();
        const { pit, outcome } = complete(
          bestMove(game, { nodes: game.position.turn ? 1000 : 300_000 }, { random }),
        );
        if (game.position.turn === 0) expect(outcome).toBe('win');
        const strays = game.position.turn === 1 && random() < 0.3;
        game = follow(game, [strays ? pick(game.variant.legalPits(game.position), random) : pit]);
      }
      expect(leadOf(game.position.cells, 0)).toBeGreaterThan(0);
    }
  });

  test('serves a game that stops at a majority, and no other variant', () => {
    const sizes = ['majority', 'play-on'].map(
      (option) => bookMoves(played(`${MANCALA}.${option}`)).length,
    );
    expect(sizes).toEqual([6, 0]);
  });
});

describe('the default game', () => {
  const entries = Object.keys(book).map((moves) => played(`moves=${moves}`));

  test('has the book that the saved proofs give', () => expect(book).toEqual(kalahBook()));

  test('finds every entry by its position', () => {
    for (const game of entries) expect(bookMoves(game).some(Boolean)).toBe(true);
  });

  test('gives most of its room to the first turns that win or lose', () => {
    const decided = Object.keys(book).filter((moves) => /^(12|13|2|6)/.test(moves));
    expect(decided.length).toBeGreaterThan(entries.length * 0.6);
  });

  test('is a proven win, by a margin that is not called proven', () => {
    const [best] = complete(analyseRealGame(played(''), null, { nodes: 2000 })).choices;
    expect(best).toMatchObject({ value: 2, least: 2, proven: false, published: false });
  });

  test('has a best line that stays on the proof where a published line leaves it', () => {
    const [{ line }] = complete(analyse(played('moves=13'), { nodes: 2000 })).moves;
    expect(line.slice(0, 2).map((pit) => pit + 1)).toEqual([4, 2]);
  });

  test('has no proof that disagrees with a published value', () => {
    for (const [moves] of PUBLISHED) {
      for (let length = 0; length < moves.length; length++) {
        for (const move of bookMoves(played(`moves=${moves.slice(0, length)}`))) {
          if (move?.published === undefined) continue;
          expect(move.published).toBeGreaterThanOrEqual(move.least ?? -Infinity);
          expect(move.published).toBeLessThanOrEqual(move.most ?? Infinity);
        }
      }
    }
  });

  test('has deep entries that the app’s solver proves again, and none that it refutes', () => {
    let confirmed = 0;
    for (const game of entries.toSorted((a, b) => stonesOf(a) - stonesOf(b)).slice(0, 60)) {
      const { moves } = openRoot(game);
      const move = moves.find(({ pit }) => bookMoves(game)[pit]);
      const { least, most } = bookMoves(game)[move.pit];
      new Budget({ nodes: 200_000 }).allot(1);
      const isReached = complete(reach([move], least ?? most + 1));
      if (isSpent()) continue;
      expect(isReached).toBe(least !== undefined);
      confirmed++;
    }
    expect(confirmed).toBeGreaterThanOrEqual(3);
  });

  test('is played by the strongest opponent along a proven win, wherever the book has one', () => {
    const won = entries.filter((game) => {
      const lead = leadOf(game.position.cells, game.position.turn);
      return bookMoves(game).some((move) => lead + move?.least > 0);
    });
    expect(won.length).toBeGreaterThan(100);
    for (const game of won) expect(complete(bestMove(game, { nodes: 1 })).outcome).toBe('win');
  });

  test('follows a published line where no proof goes, and lets no estimate pass it', () => {
    const game = played('moves=6331646136');
    const isPublished = ({ pit }) => bookMoves(game)[pit]?.published !== undefined;
    expect(isPublished(complete(bestMove(game, { nodes: 1 })))).toBe(true);
    expect(isPublished(complete(analyse(game, { nodes: 2000 })).moves[0])).toBe(true);
  });
});
