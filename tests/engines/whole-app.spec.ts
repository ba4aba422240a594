import { expect, test } from '@playwright/test';
import { writeLink } from '../../src/game/link';
import { seal } from '../../src/game/seal';
import { gameOf, played } from '../support/games';
import { serveSite } from '../support/site';
import { fixture } from '../support/vectors';
import { DRIVERS } from './drivers';

const MOVES = '2131123331';
const GAME = 'pits=3&stones=3&rule=capture-opposite';

for (const [name, launch] of Object.entries(DRIVERS)) {
  test(`${name}: a whole game, a reload, the computer, a backup, a game by link and a start with the server stopped`, async () => {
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
      await browser.run(
        `void dispatchEvent(Object.assign(new Event('drop'), { dataTransfer: { types: ['Files'], files: [new File([${JSON.stringify(fixture('backup-format-1.json'))}], 'old.json')] } }))`,
      );
      await says('3 added, 0 continued, 0 already there, 1 unreadable.');

      await browser.run(`void (location.hash = '#/open?south=Ann&side=1&moves=2&id=far')`);
      await says('Ann invites you');
      await shows('[data-state=waiting]');
      await browser.click('[data-cell="9"]');
      await shows('[data-link]');
      const sent = await browser.run(`document.querySelector('[data-link]').dataset.link`);
      const game = gameOf(sent.split('?')[1]);
      expect(game).toMatchObject({ id: 'far', near: 0, moves: '23' });
      const reply = seal(writeLink({ ...game, near: 1, moves: '234' }));
      await browser.run(`void (location.hash = '#/open?${reply.slice(0, -1)}')`);
      await says('It is damaged');
      await browser.run(`void (location.hash = '#/open?${reply}).')`);
      await says('Ann sowed pit 4.');
      await browser.click('a[href="#/games"]');
      await shows('[data-awaits=move]');
    } finally {
      site.stop();
      await browser.close();
    }
  });
}
