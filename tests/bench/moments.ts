import { startEngine } from '../../scripts/local-engine';
import { complete } from '../../src/engine/budget';
import { analyseRealGame } from '../../src/engine/real-analysis';
import { forget } from '../../src/engine/root';
import { answer } from '../../src/engine/service';
import { judge, reviewPosition } from '../../src/features/review/grading';
import { momentsOf } from '../../src/features/review/moments';
import { seatOfCell, sum } from '../../src/game/position';
import { ABOUT_REASON } from '../../src/game/skills';
import { turnsAlong } from '../../src/game/tactics';
import { inBrowser } from './browser';
import { linkOf, typicalGame } from './coach';
import { median, ms, percent, report } from './report';

const GAMES = 30;

/** What a line does in the way that a reason speaks of, counted from its events alone. */
function tally(before, line, turns, gist) {
  const me = before.position.turn;
  const moves = turnsAlong(before, line).slice(0, turns).flat();
  const [mine, theirs] = [true, false].map((own) =>
    moves.filter((move) => (move.before.turn === me) === own),
  );
  const captured = (some) => sum(some.map(({ captured }) => (captured > 1 ? captured : 0)));
  const extra = (some) => some.filter(({ again }) => again).length;
  const events = (some, type, field) =>
    some.flatMap((move) =>
      move.events.filter(
        (each) => each.type === type && seatOfCell(move.after.cells, each[field]) !== me,
      ),
    );
  return {
    open: -captured(theirs),
    'open-later': -captured(theirs),
    capture: captured(mine),
    'own-chain': extra(mine),
    'their-chain': -extra(theirs),
    sweep: -sum(events(moves, 'sweep', 'store').map(({ count }) => count)),
    across: -events(mine, 'sow', 'cell').length,
  }[gist];
}

/** Each card is judged again, from nothing, by a search 10 times as long as its own. */
async function checkCards() {
  const seen = { mistakes: [], praise: [], reasons: [] };
  for (let seed = 1; seed <= GAMES; seed++) {
    const game = typicalGame(seed);
    const [analyses, longest] = [[], []];
    for (let index = game.steps.length - 1; index >= 0; index--)
      analyses[index] = await reviewPosition(game, index, (question) => {
        longest[index] = question.limit.ms;
        return complete(answer(question));
      });
    const judged = game.steps.flatMap(({ player, move }, index) =>
      analyses[index][0].choices.length > 1
        ? { index, player, judgement: judge(move.pit, analyses[index]) }
        : [],
    );
    forget();
    for (const moment of [0, 1].flatMap((player) => momentsOf(game, player, judged, analyses))) {
      const { kind, before, index, judgement, reason } = moment;
      if (kind === 'clean') continue;
      const reference = complete(analyseRealGame(before, null, { ms: 10 * longest[index] }));
      const { loss } = judge(judgement.played.choice, [reference]);
      const [top, second] = reference.choices;
      if (kind === 'found')
        seen.praise.push(
          top.choice === judgement.played.choice && 2 * (top.value - second.value) >= moment.gap,
        );
      else seen.mistakes.push(loss >= 1);
      if (!reason) continue;
      const about = ABOUT_REASON[reason.reason];
      const [played, better] = [judgement.played, judgement.best].map(({ line }) =>
        tally(before, line, about.isLater ? Infinity : 2, about.gist),
      );
      seen.reasons.push(2 * (better - played) >= judgement.loss);
    }
  }
  for (const [what, found, target] of [
    ['mistakes that 10 times the search confirms', seen.mistakes, 0.97],
    ['praise that it confirms', seen.praise, 0.97],
    ['reasons that account for half of the loss', seen.reasons, 0.9],
  ]) {
    const share = found.filter(Boolean).length / found.length;
    report(
      what,
      `${percent(share)} of ${found.length}, in ${GAMES} games`,
      percent(target),
      share >= target,
    );
  }
}

/** Clicks something in the page, and gives the time until a selector is painted. */
export const timeClick = (control, selector) =>
  control.evaluate(async (element, selector) => {
    const start = performance.now();
    element.click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(selector));
    return performance.now() - start;
  }, selector);

async function timeFirstCard({ url, newPage }, what, players) {
  const times = [];
  for (let seed = 1; seed <= 9; seed++) {
    const page = await newPage();
    await page.goto(`${url}#/open?${linkOf(typicalGame(seed))}${players}`);
    await page.getByRole('button', { name: 'Claim it as my game' }).click();
    await page.waitForTimeout(3000);
    times.push(await timeClick(page.getByRole('link', { name: 'Review' }), '.coach'));
    await page.close();
  }
  const figure = `median ${ms(median(times))}, worst ${ms(Math.max(...times))}`;
  report(
    `Review to the first card, 3 s after the end, ${what}`,
    figure,
    'under 300 ms',
    median(times) < 300,
  );
}

export default async function () {
  await startEngine();
  await inBrowser(async (context) => {
    await timeFirstCard(context, 'against the computer', '&computer=1:4');
    await timeFirstCard(context, 'two people', '&south=Ann&north=Bo');
  });
  await checkCards();
}
