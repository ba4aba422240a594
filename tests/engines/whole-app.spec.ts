import { expect, test } from '@playwright/test';
import { played } from '../support/games';
import { serveSite } from '../support/site';
import { DRIVERS } from './drivers';

const MOVES = '2131123331';
const GAME = 'pits=3&stones=3&rule=capture-opposite';

for (const [name, launch] of Object.entries(DRIVERS)) {
  test(`${name}: a whole game, a reload, the computer, a backup and a start with the server stopped`, async () => {
    test.setTimeout(400_000);
    const site = await serveSite();
    const browser = await launch();
    const until = (expression) =>
      expect
        .poll(() => browser.run(`!!(${expression})`), {
          message: expression,
          timeout: 60_000,
          intervals: [100],
        })
        .toBe(true);
    const shows = (selector) => until(`document.querySelector(${JSON.stringify(selector)})`);
    const says = (text) =>
      until(`document.body.textContent.replace(/\\s+/g, ' ').includes(${JSON.stringify(text)})`);
    const cells = () =>
      browser.run(
        `[...document.querySelectorAll('[data-cell]')].map((cell) => +cell.dataset.count)`,
      );
    try {
      await browser.visit(`${site.url}#/open?${GAME}`);
      for (const [index, pit] of [...MOVES].entries()) {
        await shows('[data-state=waiting]');
        if (index === 4) {
          await browser.reload();
          await shows('[data-state=waiting]');
        }
        const { cells: before, turn } = played(`${GAME}&moves=${MOVES.slice(0, index)}`).position;
        expect(await cells()).toEqual(before);
        await browser.click(`[data-cell="${4 * turn + (pit - 1)}"]`);
      }
      await says('Player 1 wins, 11–7.');

      await until('navigator.serviceWorker.controller');
      site.stop();
      await browser.reload();
      await says('Player 1 wins, 11–7.');

      await browser.run(`void (location.hash = '#/open?computer=0:6')`);
      await says('Master sowed');
      await shows('[data-state=waiting]');

      await browser.click('a[href="#/settings"]');
      await says('Export CSV');
      // No two of these drivers catch a download alike, so the file is read as it is handed over.
      await browser.run(
        `void (URL.createObjectURL = (file) => (window.file = file, HTMLAnchorElement.prototype.click = () => {}, file.text().then((text) => (window.text = text)), '#'))`,
      );
      await browser.click('main .primary');
      await until('window.text');
      expect(JSON.parse(await browser.run('window.text')).games.map(({ moves }) => moves)).toEqual([
        expect.stringMatching(/^[1-6]+$/),
        MOVES,
      ]);
      await browser.run(
        `void dispatchEvent(Object.assign(new Event('drop'), { dataTransfer: { types: ['Files'], files: [window.file] } }))`,
      );
      await says('0 added, 0 continued, 2 already there, 0 unreadable.');
    } finally {
      site.stop();
      await browser.close();
    }
  });
}
