import { footprints } from '../support/many-games';
import { actAtRandom } from '../support/random-user';
import { inBrowser } from './browser';
import { kB, report } from './report';

export default () =>
  inBrowser(async ({ url, newPage }) => {
    const page = await newPage({ reducedMotion: 'reduce' });
    const [before, after] = await footprints(page, url, 200);
    await page.close();
    const figure = `nodes ${before.nodes} to ${after.nodes}, listeners ${before.listeners} to ${after.listeners}, heap ${kB(before.heap)} to ${kB(after.heap)}`;
    const flat = Object.keys(before).every((measure) => after[measure] < 1.15 * before[measure]);
    report('200 games in one page', figure, 'flat', flat);

    await actAtRandom(await newPage(), url, 10_000, 2);
    report('a random user', '10,000 actions with nothing wrong');
  });
