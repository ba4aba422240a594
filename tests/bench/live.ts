import { spawnSync } from 'node:child_process';
import { invite, joinAs, liveSite, playOut, UNLIMITED } from '../support/ntfy';
import { inBrowser } from './browser';
import { median, ms, report } from './report';

const GAMES = 1000;

/** In the page: notes when a pit is clicked, and when the board begins to sow without that. */
function noteTimes() {
  const now = () => performance.timeOrigin + performance.now();
  window.times = { taps: [], arrivals: [] };
  let isMine = false;
  addEventListener('click', () => (isMine = window.times.taps.push(now())), true);
  const board = document.querySelector('[data-board]');
  new MutationObserver(() => {
    if (board.dataset.state !== 'sowing') isMine = false;
    else if (!isMine) window.times.arrivals.push(now());
  }).observe(board, { attributeFilter: ['data-state'] });
}

async function timeTurns({ newPage }) {
  const live = await liveSite();
  try {
    await live.startRelay(...UNLIMITED);
    const pages = [await newPage(), await newPage()];
    const requests = [0, 0];
    pages.forEach((page, i) =>
      page.on('request', (each) => (requests[i] += each.url().startsWith(live.relay))),
    );
    await joinAs(pages[1], await invite(pages[0], live.url), 'Bo');
    for (const page of pages) await page.getByText('Live', { exact: true }).waitFor();
    for (const page of pages) await page.evaluate(noteTimes);
    const turns = await playOut(pages);

    const seen = await Promise.all(pages.map((page) => page.evaluate(() => window.times)));
    const times = seen.flatMap(({ arrivals }, i) =>
      arrivals.flatMap((at, k) => {
        const tap = seen[1 - i].taps.findLast((each) => each < at);
        return tap > (arrivals[k - 1] ?? 0) ? at - tap : [];
      }),
    );
    const worst = Math.max(...times);
    report(
      `a turn’s last tap to its sowing on the other board, ${times.length} turns`,
      `median ${ms(median(times))}, worst ${ms(worst)}`,
      'under 300 ms',
      worst < 300,
    );
    const extra = requests.map((count, i) => count - turns[i]);
    report(
      'requests besides their turns, host and friend',
      extra.join(' and '),
      '6',
      Math.max(...extra) <= 6,
    );
  } finally {
    await live.close();
  }
}

export default async function () {
  await inBrowser(timeTurns);
  const { status } = spawnSync('npx', ['vitest', 'run', 'live-games', '-t', 'faulty relay'], {
    env: { ...process.env, LIVE_GAMES: GAMES },
  });
  const figure = status === 0 ? 'all agree' : 'some differ';
  report(
    `${GAMES} seeded games over a faulty relay, with links`,
    figure,
    'one game and one result',
    status === 0,
  );
}
