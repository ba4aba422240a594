import { readdirSync } from 'node:fs';
import { describeMatch, playMatch } from '../../scripts/matches/match';
import { startProgram } from '../../scripts/matches/program';
import { writeGameObject } from '../../src/game/game-object';
import { evenStart } from '../../src/game/position';
import { DEFAULT_RULES } from '../../src/game/rules';
import { playToEnd } from '../support/page';
import { atLevel, atTime, greedy } from '../support/players';
import { gzipped } from '../support/size';
import { vectors } from '../support/vectors';
import { inBrowser } from './browser';
import { kB, median, ms, report, timed } from './report';

export const ENGINE = 'npm run -s engine';

/** Times `solve` requests in a new process, after one trivial request to see that it is up. */
export async function timeSolving(command, positions) {
  const program = startProgram(command);
  const trivial = {
    board: [
      [0, 0, 0, 0, 0, 1, 0],
      [1, 0, 0, 0, 0, 0, 0],
    ],
    currentPlayer: 0,
  };
  await program.ask({ op: 'solve', rule: positions[0].rule, game: trivial });
  const [time] = await timed(async () => {
    for (const { rule, game, values } of positions) {
      const { value } = await program.ask({ op: 'solve', rule, game });
      if (value !== Math.max(...values.filter((each) => each !== null)))
        throw new Error(`Wrong value ${value}.`);
    }
  });
  program.stop();
  return time;
}

export const solvedOpposite = () =>
  vectors('solved').filter(({ rule }) => rule === 'capture-opposite');

async function workerFigures({ url, newPage, browser }) {
  const page = await newPage({ reducedMotion: 'reduce' });
  const started = page.waitForEvent('worker');
  await page.goto(`${url}#/open?computer=0:6`);
  await started;
  const waits = [];
  await page.locator('[data-state=waiting]').waitFor();
  await page.exposeFunction('noteWait', (time) => waits.push(time));
  await page.evaluate(() => {
    const board = document.querySelector('[data-board]');
    let since = null;
    new MutationObserver(() => {
      if (since !== null) window.noteWait(performance.now() - since);
      since = board.dataset.state === 'thinking' ? performance.now() : null;
    }).observe(board, { attributeFilter: ['data-state'] });
  });
  await playToEnd(page);
  report(
    'level 6 answers in the app',
    `median ${ms(median(waits))}, worst ${ms(Math.max(...waits))}`,
  );

  const devtools = await browser.newBrowserCDPSession();
  const { targetInfos } = await devtools.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ type }) => type === 'worker');
  const { sessionId } = await devtools.send('Target.attachToTarget', { targetId, flatten: false });
  const reply = new Promise((resolve) =>
    devtools.once('Target.receivedMessageFromTarget', resolve),
  );
  await devtools.send('Target.sendMessageToTarget', {
    sessionId,
    message: '{"id":1,"method":"Runtime.getHeapUsage"}',
  });
  const { totalSize, backingStorageSize } = JSON.parse((await reply).message).result;
  const megabytes = (totalSize + backingStorageSize) / 1e6;
  report(
    'the worker’s heap and arrays after a game',
    `${megabytes.toFixed(1)} MB`,
    'at most 64 MB',
    megabytes <= 64,
  );
}

export default async function () {
  const options = { rules: DEFAULT_RULES, games: 200, seed: 1, openingMoves: 2 };
  const first = await playMatch([atLevel(1), greedy], options);
  report('level 1 against a greedy player', describeMatch(first), 'under 50%', first.score < 0.5);
  for (const level of [2, 3, 4, 5, 6]) {
    const result = await playMatch(
      [level === 6 ? atTime(100) : atLevel(level), atLevel(level - 1)],
      options,
    );
    report(
      `level ${level} against level ${level - 1}`,
      describeMatch(result),
      'at least 65%',
      result.score >= 0.65,
    );
  }

  const game = writeGameObject(evenStart({ pits: 6, stones: 4 }));
  for (const [rule, value] of [
    ['capture-always', 10],
    ['capture-opposite', 8],
  ]) {
    const time = await timeSolving(ENGINE, [{ rule, game, values: [value] }]);
    report(`the even 4-stone start, ${rule}`, `+${value} in ${ms(time)}`);
  }

  const files = readdirSync('dist/assets').filter((name) => /^(worker|client)-|\.bin$/.test(name));
  const bytes = gzipped(files.map((name) => `assets/${name}`));
  report('engine and weights, gzip', kB(bytes), 'at most 100 kB', bytes <= 100_000);
  await inBrowser(workerFigures);
}
