import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { startEngine } from '../../scripts/local-engine';
import { Budget, complete } from '../../src/engine/budget';
import { openRoot, provideWeights } from '../../src/engine/root';
import { deepenBest } from '../../src/engine/root-search';
import { kernel } from '../../src/engine/wasm';
import { played } from '../support/games';
import { vectors } from '../support/vectors';
import { ENGINE, timeSolving } from './engine';
import { median, ms, report, timed } from './report';

const RUNS = 7;
const NODES = 1_000_000;

/** Runs two things by turns, since the machine's speed drifts, and reports how many times faster ours is. */
async function compare(what, target, ours, theirs) {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push([await ours(run), await theirs(run)]);
  const ratio = median(times.map(([our, their]) => their / our));
  const [our, their] = [0, 1].map((side) => ms(median(times.map((pair) => pair[side]))));
  report(what, `${ratio.toFixed(2)}×, ${our} to ${their}`, `${target}×`, ratio >= target);
}

export default async function ({ release }) {
  if (!release)
    return console.log('  Left out: give --release PATH, a checkout of 209f905 after npm ci.');
  const fromRelease = (path) => import(resolve(release, path));
  await Promise.all([startEngine(), fromRelease('scripts/local-engine.ts')]);
  const old = await fromRelease('src/engine/best.ts');
  const weights = readFileSync(resolve(release, 'src/engine/weights/capture-always.bin'));
  provideWeights('capture-always', new Int8Array(weights));

  const gameOf = (run) => played(`moves=${['', '2', '3', '4', '5', '6', '12'][run]}`);
  function search(run) {
    const { moves } = openRoot(gameOf(run));
    kernel.ageEstimates();
    new Budget({ nodes: NODES }).allot(1);
    complete(deepenBest(moves));
  }
  const timeOf = (work) => async (run) => (await timed(() => work(run)))[0];
  const oldSearch = (run) => old.bestMove(gameOf(run).position, 'capture-always', { nodes: NODES });
  await compare(
    'searching a million nodes with the same weights',
    3,
    timeOf(search),
    timeOf(oldSearch),
  );

  const solving = (command) => () => timeSolving(command, vectors('solved'));
  await compare(
    'solving solved.jsonl in a new process',
    2.5,
    solving(ENGINE),
    solving(`cd "${release}" && ${ENGINE}`),
  );
}
