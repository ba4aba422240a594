import { startEngine } from '../../scripts/local-engine';
import { kernel } from '../../src/engine/wasm';
import { playToEnd } from '../support/page';
import { inBrowser } from './browser';
import { median, ms, report } from './report';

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
    'Baobab answers in the app',
    `median ${ms(median(waits))}, worst ${ms(Math.max(...waits))}`,
  );

  const devtools = await browser.newBrowserCDPSession();
  const { targetInfos } = await devtools.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ type }) => type === 'worker');
  const { sessionId } = await devtools.send('Target.attachToTarget', { targetId, flatten: false });
  const reply = new Promise((resolve) =>
    devtools.on(
      'Target.receivedMessageFromTarget',
      (event) => JSON.parse(event.message).id === 1 && resolve(event),
    ),
  );
  await devtools.send('Target.sendMessageToTarget', {
    sessionId,
    message: '{"id":1,"method":"Runtime.getHeapUsage"}',
  });
  const { totalSize, backingStorageSize } = JSON.parse((await reply).message).result;
  // The browser leaves the kernel's memory out. It is reserved at the start, and is the same here.
  await startEngine();
  const megabytes = (totalSize + backingStorageSize + kernel.memory.buffer.byteLength) / 1e6;
  report(
    'the worker’s heap, arrays and kernel after a game',
    `${megabytes.toFixed(1)} MB`,
    'at most 64 MB',
    megabytes <= 64,
  );
}

export default () => inBrowser(workerFigures);
