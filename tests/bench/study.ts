import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { DEFAULT_GAME } from '../../src/game/record';
import { DEFAULT_RULES } from '../../src/game/rules';
import { writeText } from '../../src/game/text/write';
import { movesOf } from '../../src/game/timeline';
import { EMPTY_TREE, withLine } from '../../src/game/tree';
import { randomGame } from '../support/games';
import { button } from '../support/page';
import { inBrowser } from './browser';
import { timeClick } from './moments';
import { median, ms, report } from './report';

/** From Home, with rules that are not the usual ones. */
async function countTaps({ url, newPage }, what, keys, most) {
  const page = await newPage();
  await page.goto(url);
  const controls = [
    page.getByRole('link', { name: /^Best move/ }),
    page.getByRole('radio', { name: 'Avalanche' }),
    ...keys.map((name) =>
      page.getByRole('button', { name: name === '+' ? /^10\+/ : name, exact: true }),
    ),
  ];
  for (const control of controls.slice(0, -1)) await control.click({ delay: 250 });
  const time = await timeClick(controls.at(-1), '[data-best]');
  report(
    `taps from Home to the answer, ${what}`,
    String(controls.length),
    `${most} at most`,
    controls.length <= most,
  );
  report('from the last digit to a marked pit', ms(time), 'under 1 s', time < 1000);
  await page.close();
}

/** A text of about so many moves, as variations of one game. */
function studyOf(size) {
  let tree = EMPTY_TREE;
  for (let seed = 1; tree.size < size - 120; seed++)
    tree = withLine(tree, movesOf(randomGame(DEFAULT_RULES, seed)));
  return writeText(
    { ...DEFAULT_GAME, moves: movesOf(randomGame(DEFAULT_RULES, 1)) },
    { tree, tags: [] },
  );
}

/** The median time from a key to the next paint. */
async function timeTyping({ url, newPage }, size) {
  const page = await newPage();
  const folder = mkdtempSync(`${tmpdir()}/kalah-`);
  writeFileSync(`${folder}/study.txt`, studyOf(size));
  await page.goto(`${url}#/games`);
  await button(page, 'Open a link or text').click();
  await page.locator('dialog [type=file]').setInputFiles(`${folder}/study.txt`);
  await button(page, 'Comment').click();
  await page.waitForTimeout(2000);
  const times = await page.getByRole('textbox').evaluate(async (field) => {
    const times = [];
    for (const letter of 'A thought that takes some time to type.') {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      document.execCommand('insertText', false, letter);
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      times.push(performance.now() - start);
      await new Promise((resolve) => setTimeout(resolve, 120));
    }
    return field.value.length === times.length ? times : [];
  });
  await page.close();
  rmSync(folder, { recursive: true });
  return median(times);
}

export default () =>
  inBrowser(async (context) => {
    await countTaps(context, 'a random opening', ['Both rows alike', ...'532446'], 10);
    await countTaps(context, 'a position with two pits of ten or more', [...'30+2514020+163'], 18);

    const page = await context.newPage();
    await page.goto(`${context.url}#/analyse?moves=1`);
    await page.getByText('Openings').waitFor();
    const controls = await page
      .locator('main :is(a, button, summary, input):not([data-cell], .moves *)')
      .count();
    report(
      'controls on the study board, its pits and moves aside',
      String(controls),
      '15',
      controls <= 15,
    );
    await page.close();

    const [few, many] = [await timeTyping(context, 500), await timeTyping(context, 5000)];
    report(
      'a key in a comment, 5,000 moves against 500',
      `${ms(many)} against ${ms(few)}, ${(many / few).toFixed(2)}×`,
      '1.5× at most',
      many <= 1.5 * few,
    );
  });
