// Learns the evaluation for one capture rule from nothing, by self-play. The same options always
// give the same bytes. Usage: npm run train -- RULE [--rounds N] [--seed N] [--out FILE]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { INPUTS, loadNetwork, NETWORK_PITS } from '../src/engine/network';
import { configure } from '../src/engine/slots';
import { seededRandom } from '../src/game/random';
import { variantOf } from '../src/game/variant';
import { Learner } from './training/learner';
import { playGame } from './training/self-play';

const NEW_PER_ROUND = 100_000;
const STEPS_PER_ROUND = 800_000;
const REMEMBERED = 3_000_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1' },
    out: { type: 'string' },
  },
});
const [rule] = positionals;
if (rule !== 'capture-always' && rule !== 'capture-opposite') {
  console.error('Name the rule to train: capture-always or capture-opposite.');
  process.exit(2);
}

const rounds = Number(values.rounds);
const random = seededRandom(Number(values.seed));
const learner = new Learner(random);
const counts = new Uint8Array(REMEMBERED * INPUTS);
const labels = new Float32Array(REMEMBERED);
let seen = 0;

function remember(position: number[], label: number): void {
  counts.set(position, (seen % REMEMBERED) * INPUTS);
  labels[seen++ % REMEMBERED] = label;
}

configure(NETWORK_PITS, variantOf(rule));
for (let round = 1; round <= rounds; round++) {
  const progress = round / rounds;
  loadNetwork(learner.quantise());
  // Shallow searches teach the basics quickly; deeper ones then sharpen them.
  const depth = progress < 0.4 ? 5 : progress < 0.75 ? 7 : 8;
  while (seen < round * NEW_PER_ROUND) playGame(depth, random, remember);

  const rate = 0.006 * (1 - progress) * (1 - progress) + 0.00005;
  // Early labels are poor, so at first only the latest are used.
  const recent = Math.min(REMEMBERED, Math.ceil(seen / 3));
  let squares = 0;
  for (let step = 0; step < STEPS_PER_ROUND; step++) {
    const sample = (seen - 1 - Math.floor(random() * recent)) % REMEMBERED;
    squares += learner.learn(counts, sample * INPUTS, labels[sample]!, rate);
  }
  const error = Math.sqrt(squares / STEPS_PER_ROUND).toFixed(3);
  console.log(`round ${round}: ${error} stones off, ${process.uptime().toFixed(0)} s`);
}
writeFileSync(values.out ?? `src/engine/weights/${rule}.bin`, learner.quantise());
