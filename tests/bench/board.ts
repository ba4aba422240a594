import { DEFAULT_RULES } from '../../src/game/rules';
import { movesOf } from '../../src/game/timeline';
import { randomGame } from '../support/games';
import { boardIs, cell, measureBoard, shownCells, SIZES } from '../support/page';
import { firstLoad, gzipped, offlineBytes } from '../support/size';
import { inBrowser } from './browser';
import { kB, median, ms, percent, report } from './report';

/** Notes the browser's own time from each tap to the next paint, and the gaps between frames. */
function watchFrames() {
  const board = document.querySelector('[data-board]');
  const seen = (window.seen = { events: [], gaps: [], longest: 0 });
  new PerformanceObserver((list) =>
    seen.events.push(...list.getEntries().map(({ name, duration }) => ({ name, duration }))),
  ).observe({ type: 'event', durationThreshold: 16 });
  addEventListener('click', ({ timeStamp }) => {
    let [previous, until] = [0, Infinity];
    requestAnimationFrame(function frame(now) {
      if (previous) seen.gaps.push(now - previous);
      previous = now;
      seen.longest = Math.max(seen.longest, now - timeStamp);
      // A win's celebration lasts a second and a half.
      if (board.dataset.state === 'over') until = Math.min(until, now + 1600);
      if (board.dataset.state === 'sowing' || (until < Infinity && now < until))
        requestAnimationFrame(frame);
    });
  });
}

/** Taps these moves with the CPU slowed, and gives what `watchFrames` saw. */
async function tapThrough(page, url, query, moves, wait) {
  await page.goto(`${url}#/open?${query}`);
  await boardIs(page, 'waiting');
  await page.waitForTimeout(2000);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.evaluate(watchFrames);
  for (const pit of moves) {
    await boardIs(page, 'waiting');
    const turn = await page.locator('[data-board]').getAttribute('data-turn');
    const index = (turn * (await shownCells(page)).length) / 2 + (pit - 1);
    const { x, y, width, height } = await cell(page, index).boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await page.waitForTimeout(200);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    // A finger rests about this long.
    await page.waitForTimeout(80);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    // Waiting by polling would take frames from the page.
    await page.waitForTimeout(wait);
  }
  const seen = await page.evaluate(() => window.seen);
  await page.close();
  return seen;
}

async function timeFirstPaint(page, url) {
  const devtools = await page.context().newCDPSession(page);
  const slow = {
    offline: false,
    latency: 2000,
    downloadThroughput: 50_000,
    uploadThroughput: 50_000,
  };
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', slow);
  await page.goto(url);
  const [painted, script] = await page.evaluate(() => [
    performance.getEntriesByName('first-paint')[0].startTime,
    performance.getEntriesByType('resource').find(({ name }) => name.endsWith('.js')).responseEnd,
  ]);
  report(
    'first paint, 400 kbit/s with 2 s latency',
    ms(painted),
    `before the script, at ${ms(script)}`,
    painted < script,
  );
  await page.close();
}

export default () =>
  inBrowser(async ({ url, newPage }) => {
    const bytes = gzipped(await firstLoad(await newPage(), url));
    report('first load, gzip', kB(bytes), 'at most 75 kB', bytes <= 75_000);

    report(
      'cached for offline use, gzip',
      kB(offlineBytes()),
      'at most 650 kB',
      offlineBytes() <= 650_000,
    );

    await timeFirstPaint(await newPage(), url);

    const kalah = await tapThrough(await newPage({ hasTouch: true }), url, '', '3641651262', 4000);
    const whole = movesOf(randomGame(DEFAULT_RULES, 1));
    const win = await tapThrough(
      await newPage({ hasTouch: true }),
      url,
      `moves=${whole.slice(0, -1)}`,
      whole.at(-1),
      7000,
    );
    const big = { ...DEFAULT_RULES, pits: 8, stones: 12, rule: 'avalanche' };
    const avalanche = await tapThrough(
      await newPage({ hasTouch: true }),
      url,
      'pits=8&stones=12&rule=avalanche',
      movesOf(randomGame(big, 1, 8)),
      7000,
    );

    for (const [what, name] of [
      ['down to the pit lighting', 'pointerdown'],
      ['up to the stones lifting', 'click'],
    ]) {
      const times = kalah.events
        .filter((event) => event.name === name)
        .map(({ duration }) => duration);
      // The browser reports no event that was painted within 16 ms.
      while (times.length < 10) times.push(16);
      const worst = Math.max(...times);
      report(
        `finger ${what}, CPU ÷ 4`,
        `median ${ms(median(times))}, worst ${ms(worst)}`,
        'under 100 ms',
        worst < 100,
      );
    }
    for (const [what, gaps, target] of [
      ['6×6 and a win', [...kalah.gaps, ...win.gaps], 0.98],
      ['the win alone', win.gaps],
      ['8×12 avalanche', avalanche.gaps, 0.95],
    ]) {
      const onTime = gaps.filter((gap) => gap < 25).length / gaps.length;
      report(
        `frames on time, ${what}, CPU ÷ 4`,
        `${percent(onTime)} of ${gaps.length}`,
        target && percent(target),
        !(onTime < target),
      );
    }
    report(
      'the longest avalanche move, CPU ÷ 4',
      ms(avalanche.longest),
      'about 6 s',
      avalanche.longest < 6500,
    );

    for (const { width, height, smallestPit } of SIZES) {
      const sized = await newPage({ viewport: { width, height } });
      await sized.goto(`${url}#/open?`);
      await boardIs(sized, 'waiting');
      const found = await measureBoard(sized);
      const figure = `${found.smallestPit.toFixed(1)} px, ${found.scrolls ? 'scrolls' : 'no scrolling'}`;
      report(
        `smallest pit at ${width}×${height}`,
        figure,
        `${smallestPit} px`,
        found.smallestPit >= smallestPit && !found.scrolls,
      );
    }
  });
