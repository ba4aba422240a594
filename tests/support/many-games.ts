/** In the page: plays small games to their end, with a rematch after each. */
async function playGames(count) {
  const tick = () => new Promise((resolve) => setTimeout(resolve));
  for (let games = 0; games < count; await tick()) {
    const { state } = document.querySelector('[data-board]').dataset;
    if (state === 'over') {
      const rematch = [...document.querySelectorAll('button')].find(({ textContent }) =>
        textContent.includes('Rematch'),
      );
      rematch?.click();
      if (rematch) games++;
    } else if (state === 'waiting') {
      const pits = document.querySelectorAll('.playable');
      pits[games % pits.length].click();
    }
  }
}

/** What the page holds after 20 games, and again after `count` more. */
export async function footprints(page, url, count) {
  const devtools = await page.context().newCDPSession(page);
  async function after(games) {
    await page.evaluate(playGames, games);
    await page.waitForTimeout(2000);
    await devtools.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners: listeners } = await devtools.send('Memory.getDOMCounters');
    return { nodes, listeners, heap: (await devtools.send('Runtime.getHeapUsage')).usedSize };
  }
  await page.goto(`${url}#/open?stones=2`);
  await page.locator('[data-state=waiting]').click({ position: { x: 5, y: 200 } });
  return [await after(20), await after(count)];
}
