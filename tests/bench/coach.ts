import { startEngine } from '../../scripts/local-engine';
import { complete } from '../../src/engine/budget';
import { moveOf } from '../../src/engine/opponent-move';
import { analyseRealGame } from '../../src/engine/real-analysis';
import { forget } from '../../src/engine/root';
import { answer } from '../../src/engine/service';
import { isFault, judge, reviewPosition } from '../../src/features/review/grading';
import { reasonAgainst } from '../../src/game/faults';
import { evenStart, stonesInPlay } from '../../src/game/position';
import { seededRandom } from '../../src/game/random';
import { DEFAULT_RULES } from '../../src/game/rules';
import { begin, follow, movesOf } from '../../src/game/timeline';
import { inBrowser } from './browser';
import { median, ms, percent, report, timed } from './report';

/** A game between two opponents that play as people do. */
export function typicalGame(seed) {
  const random = seededRandom(seed);
  const rule = seed % 2 ? 'capture-always' : 'capture-opposite';
  let game = begin({ ...DEFAULT_RULES, rule }, evenStart(DEFAULT_RULES));
  while (!game.over) {
    game = follow(game, [complete(moveOf(String(3 + game.position.turn), game, random)).pit]);
  }
  return game;
}

export const linkOf = (game) => `rule=${game.rules.rule}&moves=${movesOf(game)}`;

async function timeProofs({ url, newPage }) {
  const times = [];
  const page = await newPage();
  for (let seed = 1; seed <= 40; seed++) {
    const game = typicalGame(seed);
    const position = game.steps.find(({ after }) => stonesInPlay(after.cells) <= 28).after;
    if (game.variant.isOver(position)) continue;
    await page.goto(`${url}#/settings`);
    await page.reload();
    const [time] = await timed(async () => {
      await page.goto(
        `${url}#/analyse?rule=${game.rules.rule}&board=${position.cells}&turn=${position.turn}`,
      );
      await page.waitForFunction(
        () =>
          document.querySelector('[data-proven]') && !document.querySelector('[data-proven=false]'),
      );
    });
    times.push(time);
  }
  await page.close();
  report(
    `every pit proven, ${times.length} positions of up to 28 stones, new worker each`,
    `median ${ms(median(times))}, worst ${ms(Math.max(...times))}`,
    'about 1 s',
    median(times) < 1200,
  );
}

async function timeReviews({ url, newPage }) {
  const [firsts, alls] = [[], []];
  for (let seed = 1; seed <= 5; seed++) {
    const page = await newPage();
    await page.goto(`${url}#/open?${linkOf(typicalGame(seed))}`);
    await page.getByRole('link', { name: 'Review' }).click();
    await page.getByRole('link', { name: 'Full review' }).click();
    const [first] = await timed(() =>
      page.waitForFunction(() => document.querySelector('path.line')?.getAttribute('d')),
    );
    const [rest] = await timed(() =>
      page.waitForFunction(() => !document.querySelector('progress')),
    );
    firsts.push(first);
    alls.push(first + rest);
    await page.close();
  }
  report(
    'review, first results',
    `median ${ms(median(firsts))}, worst ${ms(Math.max(...firsts))}`,
    '1 s',
    median(firsts) < 1000,
  );
  report(
    'review, all',
    `median ${ms(median(alls))}, worst ${ms(Math.max(...alls))}`,
    '3 s',
    median(alls) < 3000,
  );
}

/** Each graded move is judged again, from nothing, by a search 10 times as long as its own. */
async function checkGrades() {
  const count = { games: 0, flagged: 0, real: 0, big: 0, missed: 0, serious: 0, unexplained: 0 };
  while (count.games < 10 || count.flagged < 100) {
    const game = typicalGame(++count.games);
    const studied = [];
    for (const [index, { move }] of [...game.steps.entries()].reverse()) {
      let longest;
      const analyses = await reviewPosition(game, index, (question) => {
        longest = question.limit.ms;
        return complete(answer(question));
      });
      studied.push({ move, analyses, longest });
    }
    forget();
    for (const { move, analyses, longest } of studied) {
      const judgement = judge(move.pit, analyses);
      const reference = complete(
        analyseRealGame({ ...game, position: move.before }, null, { ms: 10 * longest }),
      );
      const { loss } = judge(move.pit, [reference]);
      count.flagged += isFault(judgement);
      count.real += isFault(judgement) && loss >= 1;
      const { played, best } = judgement;
      const isSerious = isFault(judgement) && judgement.loss >= 4;
      count.serious += isSerious;
      count.unexplained +=
        isSerious &&
        !reasonAgainst({ ...game, position: move.before }, played.line, best.line, judgement);
      count.big += loss >= 4;
      count.missed += loss >= 4 && !isFault(judgement);
    }
  }
  const share = count.real / count.flagged;
  report(
    'flagged moves that lose a stone or more',
    `${percent(share)} of ${count.flagged} in ${count.games} games`,
    'at least 95%',
    share >= 0.95,
  );
  const unexplained = count.unexplained / count.serious;
  report(
    'faults of 4 or more with no reason',
    `${percent(unexplained)} of ${count.serious}`,
    'under 10%',
    unexplained < 0.1,
  );
  report('losses of 4 or more that were missed', `${count.missed} of ${count.big}`);
}

export default async function () {
  await startEngine();
  await inBrowser(async (context) => {
    await timeProofs(context);
    await timeReviews(context);
  });
  await checkGrades();
}
