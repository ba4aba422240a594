import { expect } from '@playwright/test';
import { unwrap } from '../../src/game/result';
import { WHOLE_GAME, gameOf } from '../support/games';
import { button, test } from '../support/page';
import { readText } from '../support/texts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

/** The move list's text, as a selection gives it and as a copy does. */
async function selectedMoves(page) {
  const selected = await page.locator('section.moves').evaluate((list) => {
    getSelection().selectAllChildren(list);
    return String(getSelection());
  });
  await page.keyboard.press('ControlOrMeta+C');
  return [selected, await page.evaluate(() => navigator.clipboard.readText())];
}

test('a move list with notes, selected and copied, reads back', async ({ page, site }) => {
  const text = String.raw`[South "Ana 3"] [North "4"] [Stones "4"] [Pie "1"]
    {The final
    1. of 2} 1. 3- {Again: \} \\} 6 {Sharp.} (1. 4 swap (1... 2 {So.}) 2. 1 (2. 2)) 1... 2-1 (1... 2-5)
    2. 5 3 {جيد} (2... 3 3. 1)`.replace('\n    1. of', '\n1. of');
  await page.goto(`${site.url}#/games`);
  await button(page, 'Open a link or text').click();
  await page.getByLabel(/Paste a link/).fill(text);
  await button(page, 'Open').click();
  await button(page, 'Move 1, Ana 3, pit 6').waitFor();

  const { game, notes } = unwrap(readText(text));
  for (const copied of await selectedMoves(page)) {
    const read = unwrap(readText(copied, game.rules));
    expect(read.notes.tree).toEqual(notes.tree);
  }
});

test('a move list with grades, selected and copied, reads back', async ({ page, site }) => {
  const { rules, moves } = gameOf(WHOLE_GAME);
  await page.goto(`${site.url}#/open?${WHOLE_GAME}&south=Ann&north=Bo`);
  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByRole('link', { name: 'Full review' }).click();

  await page.locator('section.moves .problem').first().waitFor();
  for (const copied of await selectedMoves(page))
    expect(unwrap(readText(copied, rules)).game.moves).toBe(moves);
});
