import { describe, expect, test } from 'vitest';
import { analyse } from '../../../src/engine/analysis';
import { complete } from '../../../src/engine/budget';
import kalahBook from '../../../src/engine/kalah-book.json';
import { analysisQuestion } from '../../../src/engine/questions';
import { realMove } from '../../../src/engine/real-game';
import { forget } from '../../../src/engine/root';
import { answer } from '../../../src/engine/service';
import { findHint } from '../../../src/features/play/thinking';
import { isFault } from '../../../src/features/review/grading';
import { Review } from '../../../src/features/review/review.svelte';
import { retryTask } from '../../../src/features/review/verdicts';
import { openingsFrom } from '../../../src/features/study/openings';
import { choiceOf, follow, playerToMove, rewind } from '../../../src/game/timeline';
import '../../support/engine';
import { played, randomGame } from '../../support/games';
import { realSolver } from '../../support/real-game';

const search = (question, nodes) => complete(answer({ ...question, limit: { nodes } }));
const engine = { ask: async (question) => search(question, 100_000) };
const { choicesIn, valueAfter, valueOf } = realSolver();

/** Its bounds hold, and so does its figure if that is called proven. */
const isTrue = ({ least, most, value, proven }, real) =>
  least <= real && real <= most && (!proven || value === real);

describe.each([
  ['capture-always', true],
  ['capture-opposite.majority', false],
  ['mangala.finisher.majority', true],
  ['no-capture.uncounted.play-on.majority', false],
  ['avalanche.majority', true],
])('against brute force on the real game of %s, pie %s', (rule, pie) => {
  const games = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) =>
    randomGame({ pits: 3, stones: 2, rule, pie }, seed),
  );
  const positions = games.flatMap((game) => game.steps.map((_, length) => rewind(game, length)));
  const provesMargins = !rule.includes('majority');
  const worth = provesMargins ? (value) => value : Math.sign;

  test.each([1, 100_000])('a search of %i nodes claims nothing false', (nodes) => {
    forget();
    for (const game of positions) {
      const { choices } = search(analysisQuestion(game, 1), nodes);
      expect(choices.map(({ choice }) => choice).sort()).toEqual(choicesIn(game));
      for (const each of choices) {
        expect(isTrue(each, valueAfter(game, each.choice))).toBe(true);
        expect(() => follow(game, each.line)).not.toThrow();
      }
    }
  });

  test('a hint is a best choice, and any margin that it names is real', async () => {
    for (const game of positions) {
      const { choice, reason } = await findHint(game, { engine }, new AbortController().signal);
      const real = valueAfter(game, choice);
      expect(worth(real)).toBe(worth(valueOf(game)));
      const [, result, margin = Math.abs(real)] = reason.match(/proven (\w+)(?: by (\d+))?\./);
      expect([result, Number(margin)]).toEqual([
        ['loss', 'draw', 'win'][Math.sign(real) + 1],
        Math.abs(real),
      ]);
    }
  });

  test('a review finds every fault and no other, and so does a second try', async () => {
    let faults = 0;
    for (const game of games) {
      const review = new Review(engine, game);
      await review.run();
      review.values.forEach((value, length) => {
        const then = rewind(game, length);
        expect(isTrue(value, playerToMove(then) ? 0 - valueOf(then) : valueOf(then))).toBe(true);
      });
      expect(review.judged.map(({ index }) => index)).toEqual(
        [...game.steps.keys()].filter((index) => choicesIn(rewind(game, index)).length > 1),
      );
      for (const { index, judgement } of review.judged) {
        const [then, choice] = [rewind(game, index), choiceOf(game.steps[index])];
        const lossOf = (each) => valueOf(then) - valueAfter(then, each);
        const isWorse = (each) => worth(valueAfter(then, each)) < worth(valueOf(then));
        expect([isFault(judgement), judgement.proof]).toEqual([
          isWorse(choice),
          provesMargins ? 'stones' : 'result',
        ]);
        if (provesMargins || judgement.grade === 'best')
          expect(judgement.loss).toBe(lossOf(choice));
        if (!isFault(judgement)) continue;
        faults++;
        const task = retryTask(then, choice, review.analyses[index].at(-1));
        expect(isWorse(await task.answerAt())).toBe(false);
        for (const each of choicesIn(then)) {
          const { status, reply = [] } = task.respond(follow(then, [each]));
          expect(status).toBe(isWorse(each) ? 'wrong' : 'solved');
          expect(() => follow(then, [each, ...reply])).not.toThrow();
        }
      }
    }
    expect(faults).toBeGreaterThan(5);
  });
});

test.each(['avalanche', 'avalanche.majority', 'capture-always.finisher'])(
  'under %s, an opening move whose turn is not searched on still has true bounds',
  (rule) => {
    for (const board of ['3,2,1,0,1,1,1,0', '0,2,1,3,1,0,1,0', '1,2,1,0,2,0,1,4']) {
      const game = played(`pie=1&rule=${rule}&board=${board}`);
      for (const move of complete(analyse(game, {})).moves) {
        expect(isTrue(realMove(game, 'opening', move), valueAfter(game, move.pit))).toBe(true);
      }
    }
  },
);

test('the thousands of ways through an avalanche’s opening turn are not all searched', () => {
  const game = played('pie=1&stones=4&rule=avalanche');
  const { choices } = search(analysisQuestion(game, 1), 20_000);
  expect([choices.length, choices.every(({ proven }) => proven)]).toEqual([6, false]);
});

describe('the book', () => {
  const valuesIn = (query) =>
    Object.fromEntries(openingsFrom(played(query), []).map(({ path, value }) => [path, value]));

  test('gives the opener of a pie game the worse side', () => {
    const mancala = 'stones=4&rule=capture-opposite';
    expect(valuesIn(mancala)[36]).toMatchObject({ value: 8, proven: true });
    expect(valuesIn(`${mancala}&pie=1`)[36]).toMatchObject({ value: -8, proven: true });
    expect(valuesIn('pie=1')[12]).toMatchObject({ value: -2, most: -2, proven: false });
  });

  test('marks a turn that goes on past its end, and no other', () => {
    const turns = Object.keys(kalahBook).flatMap((moves) =>
      moves.length === 7 ? openingsFrom(played(`moves=${moves}`), []) : [],
    );
    const isMidTurn = ({ path }) => played(`moves=${path}`).steps.at(-1).move.again;
    expect(turns.some(({ goesOn }) => goesOn)).toBe(true);
    expect(turns.map(({ goesOn }) => goesOn)).toEqual(turns.map(isMidTurn));
  });

  test('proves only who wins where a majority ends the game', () => {
    const mancala = 'stones=4&rule=capture-opposite.majority';
    expect(valuesIn(mancala)[36]).toMatchObject({ least: 1, proven: false });
    const { 12: win, 5: draw } = valuesIn('rule=capture-always.majority');
    expect([win.published, draw.published]).toEqual([false, true]);
    expect(valuesIn('rule=capture-always.majority')[13]).toMatchObject({ least: 1, proven: false });
  });
});
