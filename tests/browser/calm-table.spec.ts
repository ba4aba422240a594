import { expect } from '@playwright/test';
import { WHOLE_GAME } from '../support/games';
import { boardIs, button, cell, measureBoard, playMoves, playToEnd, test } from '../support/page';

const CONTROLS = 'main :is(a, button, input, select):not([data-cell]):visible';
const boxOf = (page, selector) => page.locator(selector).boundingBox();
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

async function sitFaceToFace(page) {
  await button(page, 'Menu').click();
  await page.getByText('Face to face').click();
  await button(page, 'Close').click();
}

async function startMatch(page, site) {
  await page.goto(`${site.url}#/home`);
  await page.getByRole('button', { name: 'Together' }).click();
  await button(page, 'Change').click();
  await page.getByText('Best of 3').click();
  await page.getByLabel('Head start for').selectOption('Guest');
  await button(page, 'Start game').click();
  await boardIs(page, 'waiting');
}

test('every state of play has at most four controls, of a finger’s size, round a board that stays put', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => (navigator.share = async () => {}));
  await page.setViewportSize({ width: 320, height: 568 });
  let place;

  async function open(query) {
    await page.goto(`${site.url}#/open?${query}`);
    await page.waitForURL('**/#/play');
    await boardIs(page, 'waiting');
    if (query.includes('side=0')) await button(page, 'Dismiss').click();
  }
  async function expectControls(...names) {
    const controls = page.locator(CONTROLS);
    const labels = () =>
      controls.evaluateAll((all) =>
        all.map((each) => each.ariaLabel ?? each.placeholder ?? each.textContent.trim()).sort(),
      );
    expect(names.length).toBeLessThanOrEqual(2);
    await expect.poll(labels).toEqual(['Home', 'Menu', ...names].sort());
    for (const control of await controls.all()) {
      const { width, height } = await control.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      await expect(control).toBeInViewport({ ratio: 1 });
    }
    expect((await measureBoard(page)).scrolls).toBe(false);
    expect(await boxOf(page, '[data-board]')).toEqual(
      (place ??= await boxOf(page, '[data-board]')),
    );
  }

  await open(`moves=12&south=${'W'.repeat(40)}&north=${'M'.repeat(40)}`);
  await expectControls('Undo', 'Hint');
  await button(page, 'Hint').click();
  await page.locator('.badge').first().waitFor();
  await expectControls('Undo', 'Hint');
  await button(page, 'Undo').click();
  await expectControls('Undo', 'Redo');
  await open('pie=1&moves=2');
  await expectControls('Undo', 'Swap sides');
  await open('pie=1&moves=2&computer=0:1');
  await expectControls('Hint', 'Swap sides');
  await open('side=1&moves=2&south=Ann');
  await expectControls('Your name', 'Hint');
  await playMoves(page, '3');
  await expectControls('Undo', 'Send');
  await button(page, 'Send').click();
  await expectControls('Send again');
  await open('side=1&moves=2&pie=1');
  await expectControls('Your name', 'Swap sides');
  await open('side=0&moves=3');
  await button(page, 'Send').click();
  await expectControls('Send again', 'Next game');
  await startMatch(page, site);
  await expectControls('Undo', 'Hint');

  await sitFaceToFace(page);
  place = undefined;
  await expectControls('Undo', 'Hint');
  await open('pie=1&moves=2');
  await expectControls('Undo', 'Swap sides');
});

for (const [width, height] of [
  [360, 640],
  [844, 340],
]) {
  test(`at ${width}×${height}, face to face, a refusal covers nothing and a match’s result is all in view`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height });
    await startMatch(page, site);
    await sitFaceToFace(page);
    await cell(page, 8).click();
    const [refusal, board] = [await boxOf(page, '[role=alert]'), await boxOf(page, '[data-board]')];
    expect(refusal.y + refusal.height).toBeLessThanOrEqual(board.y);

    await playToEnd(page);
    await expect(button(page, 'Next game')).toBeInViewport({ ratio: 1 });
    const text = page.locator('section .text');
    await expect(text).toContainText('best of 3');
    expect(await text.evaluate((box) => box.scrollHeight - box.clientHeight)).toBeLessThan(2);
    expect(overlap(await text.boundingBox(), await boxOf(page, 'section .primary'))).toBe(false);
    expect(await boxOf(page, '[data-board]')).toEqual(board);
  });

  test(`at ${width}×${height} the near plate keeps to its side of a clockwise board`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height });
    async function sides() {
      await page.goto(`${site.url}#/open?`);
      await boardIs(page, 'waiting');
      const isLeft = async (selector) => (await boxOf(page, selector)).x < width / 2;
      return [await isLeft('.near .face'), await isLeft('[data-cell="6"] .owner')];
    }
    const [plate, store] = await sides();
    expect(plate).toBe(store);
    await page.goto(`${site.url}#/settings`);
    await page.getByText('Sow clockwise').click();
    expect(await sides()).toEqual([!plate, !store]);
  });
}

test('a score stays on one line, however little room it has', async ({ page, site }) => {
  await page.goto(`${site.url}#/open?${WHOLE_GAME}`);
  const lines = await page.locator('.score b').evaluate((score) => {
    Object.assign(score.parentElement.style, { width: '1px', overflowWrap: 'normal' });
    return new Set([...score.getClientRects()].map(({ top }) => top)).size;
  });
  expect(lines).toBe(1);
});
