import { test as base, expect } from '@playwright/test';
import { axeViolations } from '../support/axe';
import { invite, isLive, joinAs, liveSite, playOut, UNLIMITED } from '../support/ntfy';
import { atRest, button, measureBoard, playMoves, shownCells, storedGames } from '../support/page';

const test = base.extend({
  live: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find fixtures
    async ({}, use) => {
      const live = await liveSite();
      await use(live);
      await live.close();
    },
    { scope: 'worker', timeout: 600_000 },
  ],
  /** Opens a browser of its own for each player. Its `requests` are those that it has made of the relay. */
  async device({ browser, live }, use) {
    const [faults, contexts] = [[], []];
    await live.startRelay(...UNLIMITED);
    await use(async () => {
      const context = await browser.newContext({
        permissions: ['clipboard-read', 'clipboard-write'],
      });
      const page = Object.assign(await context.newPage(), { requests: [] });
      contexts.push(context);
      context.on('weberror', (error) => faults.push(error.error().message));
      context.on('request', (request) => {
        if (request.url().startsWith(live.relay)) page.requests.push(request);
        else if (!request.url().includes(new URL(live.url).host)) faults.push(request.url());
      });
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

async function friends(device, { url }, choose) {
  const [ann, bo] = [await device(), await device()];
  const link = await invite(ann, url, () => choose?.(ann));
  await joinAs(bo, link, 'Bo');
  for (const page of [ann, bo]) await page.getByText('Live', { exact: true }).waitFor();
  return { ann, bo, link };
}

const movesAt = (page, moves) =>
  expect.poll(async () => (await storedGames(page))[0].moves, { timeout: 60_000 }).toBe(moves);

test('one link plays a match, with a request for each turn and at most six more', async ({
  device,
  live,
}) => {
  const { ann, bo } = await friends(device, live, async (page) => {
    await button(page, 'Change').press('Enter');
    await page.getByRole('radio', { name: /^Small/ }).press('Space');
    await page.getByRole('radio', { name: 'Best of 3' }).press('Space');
  });
  for (const starter of [bo, ann, null]) {
    const turns = await playOut([ann, bo]);
    expect(await shownCells(ann)).toEqual(await shownCells(bo));
    for (const [i, { requests }] of [ann, bo].entries())
      expect(requests.splice(0).length - turns[i]).toBeLessThanOrEqual(6);
    await starter?.getByRole('button', { name: 'Next game' }).click();
    if (starter) for (const page of [ann, bo]) await page.locator('[data-state=waiting]').waitFor();
  }
  for (const page of [ann, bo]) await page.getByRole('heading', { name: /the match/ }).waitFor();
});

test('nothing reaches the relay before a player joins, and a later friend is told', async ({
  device,
  live,
}) => {
  const { ann, link } = await friends(device, live);
  const cy = await device();
  await cy.goto(link);
  await isLive(cy, 'off');
  await cy.reload();
  await cy.locator('[data-join]').waitFor();
  expect(cy.requests).toEqual([]);
  await cy.locator('[data-join]').click();
  await cy.getByRole('alert').getByText('being played with somebody else').waitFor();
  await ann.getByText('Bo', { exact: true }).waitFor();
});

test('a tunnel, a reload and a closed page lose nothing, and Home shows the move', async ({
  device,
  live,
}) => {
  const { ann, bo } = await friends(device, live);
  await ann.context().setOffline(true);
  await playMoves(ann, '2');
  await isLive(ann, 'off');
  await button(ann, 'Send').waitFor();
  await ann.context().setOffline(false);
  await ann.reload();
  await movesAt(bo, '2');
  await ann.goto('about:blank');
  await playMoves(bo, '3');
  await ann.goto(`${live.url}#/home`);
  await ann.getByRole('button', { name: /^Bo has moved/ }).click();
  await isLive(ann);
  expect(await shownCells(ann)).toEqual(await shownCells(bo));
});

test('a relay that is down, has forgotten or is over its limit is named, and links fill in', async ({
  device,
  live,
}) => {
  const { ann, bo } = await friends(device, live);
  await live.stopRelay();
  await playMoves(ann, '2');
  await ann.getByText('Cannot reach the relay', { exact: true }).waitFor();
  await button(ann, 'Send').click();
  await bo.goto(await ann.evaluate(() => navigator.clipboard.readText()));
  await movesAt(bo, '2');
  await bo.goto('about:blank');
  await live.startRelay(...UNLIMITED);
  await ann.reload();
  await ann.getByText('The relay forgot this game', { exact: true }).waitFor();

  await ann.goto('about:blank');
  await live.startRelay(
    '--visitor-request-limit-burst',
    '1',
    '--visitor-request-limit-replenish',
    '1h',
  );
  await bo.goto(live.url);
  await playMoves(bo, '3');
  await bo.getByText('The relay is over its limit', { exact: true }).waitFor();
  await button(bo, 'Send').waitFor();
});

test('the live table fits the smallest screen, and passes axe', async ({ device, live }) => {
  const { ann, bo } = await friends(device, live);
  for (const page of [ann, bo]) await page.setViewportSize({ width: 320, height: 568 });
  await button(bo, 'Say something').press('Enter');
  await button(bo, 'Hello!').press('Enter');
  await ann.getByText('Hello!').waitFor();
  await atRest(ann);
  expect([(await measureBoard(ann)).scrolls, await axeViolations(ann)]).toEqual([false, []]);
  await button(ann, 'Say something').press('Enter');
  expect(await axeViolations(ann)).toEqual([]);
});
