import { describe, expect, test } from 'vitest';
import { analyse } from '../../../src/engine/analysis';
import { bestMove, solvePosition } from '../../../src/engine/best';
import { bookMoves } from '../../../src/engine/book';
import { Budget, complete } from '../../../src/engine/budget';
import { forget, openRoot } from '../../../src/engine/root';
import { reach } from '../../../src/engine/root-proof';
import { leadOf } from '../../../src/game/position';
import { pick, seededRandom } from '../../../src/game/random';
import { follow } from '../../../src/game/timeline';
import '../../support/engine';
import { played } from '../../support/games';

const MANCALA = 'stones=4&rule=capture-opposite';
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

  test('is a proven win at every move of level 6, from empty tables and with little time', () => {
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
  test.each([
    ['', [2, 2, 0, 0, 0, -2]],
    ['1', [2, 2, 0, 0, 0]],
  ])('after “%s” has the published values, which are not called proven', (moves, values) =>
    expect(valuesOf(played(`moves=${moves}`))).toMatchObject(
      values.map((value) => ({ value, published: true, proven: false })),
    ),
  );

  test('follows a published line, and lets no estimate pass it', () => {
    const game = played('moves=633');
    expect(complete(bestMove(game, { nodes: 1 }))).toEqual({
      pit: 0,
      value: 2,
      proven: false,
      outcome: null,
    });
    expect(complete(analyse(game, { nodes: 2000 })).moves[0]).toMatchObject({
      pit: 0,
      published: true,
    });
  });
});
