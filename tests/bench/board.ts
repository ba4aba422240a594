import { boardIs, cell, measureBoard, SIZES } from '../support/page';
import { firstLoadBytes, offlineBytes } from '../support/size';
import { inBrowser } from './browser';
import { kB, median, ms, percent, report } from './report';

const MOVES = '3641651262';

/** Notes the browser's own time from each tap to the next paint, and the gaps between frames. */
function watchFrames() {
  const board = document.querySelector('[data-board]');
  const seen = (window.seen = { events: [], gaps: [] });
  new PerformanceObserver((list) =>
    seen.events.push(...list.getEntries().map(({ name, duration }) => ({ name, duration }))),
  ).observe({ type: 'event', durationThreshold: 16 });
  addEventListener('click', () => {
    let previous;
    requestAnimationFrame(function frame(now) {
      if (previous) seen.gaps.push(now - previous);
      previous = now;
      if (board.dataset.state === 'sowing') requestAnimationFrame(frame);
    });
  });
}

export default () =>
  inBrowser(async ({ url, newPage }) => {
    const bytes = await firstLoadBytes(await newPage(), url);
    report('first load, gzip', kB(bytes), 'at most 60 kB', bytes <= 60_000);

    report(
      'cached for offline use, gzip',
      kB(offlineBytes()),
      'at most 300 kB',
      offlineBytes() <= 300_000,
    );

    const page = await newPage({ hasTouch: true });
    await page.goto(`${url}#/open?`);
    await boardIs(page, 'waiting');
    await page.waitForTimeout(2000);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.evaluate(watchFrames);
    for (const pit of MOVES) {
      const turn = await page.locator('[data-board]').getAttribute('data-turn');
      const { x, y, width, height } = await cell(page, 7 * turn + (pit - 1)).boundingBox();
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await page.waitForTimeout(200);
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      // A finger rests about this long.
      await page.waitForTimeout(80);
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      // Waiting by polling would take frames from the page.
      await page.waitForTimeout(4000);
    }
    const { events, gaps } = await page.evaluate(() => window.seen);
    // The browser reports no event that was painted within 16 ms.
    const spread = (name) => {
      const times = events.filter((event) => event.name === name).map(({ duration }) => duration);
      while (times.length < MOVES.length) times.push(16);
      return [`median ${ms(median(times))}, worst ${ms(Math.max(...times))}`, Math.max(...times)];
    };
    const [pressing, worst] = spread('pointerdown');
    report('finger down to the pit lighting, CPU ÷ 4', pressing, 'under 100 ms', worst < 100);
    report('finger up to the stones lifting, CPU ÷ 4', spread('click')[0]);
    const onTime = gaps.filter((gap) => gap < 25).length / gaps.length;
    report(
      'frames on time while sowing, CPU ÷ 4',
      `${percent(onTime)} of ${gaps.length}`,
      'at least 95%',
      onTime >= 0.95,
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
