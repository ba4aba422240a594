// Learns the evaluation for one preset's rule from nothing, by self-play. The same options always
// give the same bytes. Usage: npm run train -- RULE [--rounds N] [--seed N] [--out FILE]
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { kernel, startKernel } from '../src/engine/wasm';
import { provideWeights } from '../src/engine/root';
import { seededRandom } from '../src/game/random';
import { PRESETS } from '../src/game/rules';
import { compileKernel } from './compile';
import { newNetwork } from './training/network';
import { playGame } from './training/self-play';

const NEW_PER_ROUND = 100_000;
const STEPS_PER_ROUND = 2_000_000;
const REMEMBERED = 4_000_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '150' },
    seed: { type: 'string', default: '1' },
    out: { type: 'string' },
  },
});
const rules = PRESETS.find(({ rules }) => rules.rule === positionals[0])?.rules;
if (!rules) {
  console.error(`Name the rule to train: ${PRESETS.map(({ rules }) => rules.rule).join(', ')}.`);
  process.exit(2);
}

await startKernel(readFileSync(await compileKernel()), { proofMegabytes: 1, endgamePositions: 1 });
const rounds = Number(values.rounds);
const random = seededRandom(Number(values.seed));
const network = await newNetwork(REMEMBERED, random);
// An avalanche's extra moves make every depth far dearer.
const depths = rules.rule === 'avalanche' ? [2, 2, 2] : [3, 5, 7];

for (let round = 1; round <= rounds; round++) {
  const progress = round / rounds;
  provideWeights(rules.rule, network.quantise());
  // Shallow searches teach the basics quickly; deeper ones then sharpen them.
  const depth = depths[progress < 0.25 ? 0 : progress < 0.6 ? 1 : 2]!;
  while (network.seen < round * NEW_PER_ROUND) {
    kernel.ageEstimates();
    playGame(rules, depth, random, (counts, label) => network.remember(counts, label));
  }
  const steps = Math.min(STEPS_PER_ROUND, 2 * network.seen);
  const error = network.learn(steps, 0.005 * (1 - progress) ** 2 + 0.00003);
  console.log(`round ${round}: ${error.toFixed(3)} stones off, ${process.uptime().toFixed(0)} s`);
}
writeFileSync(values.out ?? `src/engine/weights/${rules.rule}.bin`, network.quantise());
