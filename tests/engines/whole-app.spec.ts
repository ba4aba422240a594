import { setTimeout } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { writeLink } from '../../src/game/link';
import { seal } from '../../src/game/seal';
import { gameOf, played } from '../support/games';
import { serveSite } from '../support/site';
import { fixture } from '../support/vectors';
import { DRIVERS } from './drivers';

const MOVES = '2131123331';
const GAME = 'pits=3&stones=3&rule=capture-opposite';
const RESULT = 'Player 1 wins, 11–\u20607.';

const linkTo = (path) => `a[href="#/${path}"]`;

for (const [name, launch] of Object.entries(DRIVERS)) {
  test(`${name}: a first game, a reload, and offline a review, the computer, a backup, a game by link and two people`, async () => {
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
    async function press(...selectors) {
      for (const selector of selectors) {
        await shows(selector);
        await browser.click(selector);
      }
    }
    try {
      await browser.visit(site.url);
      await press(linkTo('people'), 'button.edit');
      await shows('dialog[open] .field input');
      await browser.type('dialog[open] .field input', 'Mira');
      await press('dialog[open] .primary');
      await says('is now Mira.');
      await press(linkTo('home'), 'button[data-opponent]', '[data-state=waiting] [data-cell="1"]');
      await says('Sprout sowed');
      await shows('[data-state=waiting]');

      await browser.run(`void (location.hash = '#/open?${GAME}')`);
      await until(`document.querySelectorAll('[data-cell]').length === 8`);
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
      await says(RESULT);

      await until('navigator.serviceWorker.controller');
      site.stop();
      await browser.reload();
      await says(RESULT);

      await press('a[href$="/review"]');
      await shows('[data-mark]');
      await press('a[href$="/review/full"]');
      await says('accuracy');

      await browser.run(`void (location.hash = '#/open?computer=0:6')`);
      await says('Baobab sowed');
      await shows('[data-state=waiting]');

      await press(linkTo('home'));
      await until(`document.querySelector('${linkTo('people')}')?.textContent.includes('Mira')`);
      await press(linkTo('games'), linkTo('games/backup'));
      await says('Export CSV');
      // No two of these drivers catch a download alike, so the file is read as it is handed over.
      await browser.run(
        `void (URL.createObjectURL = (file) => (window.file = file, HTMLAnchorElement.prototype.click = () => {}, file.text().then((text) => (window.text = text)), '#'))`,
      );
      await browser.click('main .primary');
      await until('window.text');
      const backup = JSON.parse(await browser.run('window.text'));
      expect(backup.people).toMatchObject([{ name: 'Mira' }]);
      expect(backup.games.map(({ moves }) => moves)).toEqual([
        expect.stringMatching(/^[1-6]+$/),
        MOVES,
        expect.stringMatching(/^2[1-6]+$/),
      ]);
      await browser.run(
        `void dispatchEvent(Object.assign(new Event('drop'), { dataTransfer: { types: ['Files'], files: [window.file] } }))`,
      );
      await says('0 added, 0 continued, 3 already there, 0 unreadable.');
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
      await press(linkTo('home'));
      await says('Ann has moved');
      await press(linkTo('games'));
      await shows('[data-awaits=move]');

      await press(linkTo('home'), '.tiles button', 'dialog[open] .add');
      await shows('dialog[open] .field input');
      await browser.type('dialog[open] .field input', 'Omar');
      await press('dialog[open] .primary');
      await says('Mira starts');
      // Start game takes the place of Add, so any sooner this would be half of a double tap.
      await setTimeout(500);
      await press('dialog[open] .primary', '[data-state=waiting] [data-cell="1"]');
      await says('Omar’s turn');
    } finally {
      site.stop();
      await browser.close();
    }
  });
}
