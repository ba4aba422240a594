// Learns the two networks for one preset's rule from nothing. The same options always give the same bytes.
// Usage: npm run train -- RULE [--rounds N] [--seed N] [--out FILE] [--keep-values]
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { WEIGHT_COUNT } from '../src/engine/kernel/network';
import { startKernel } from '../src/engine/wasm';
import { seededRandom } from '../src/game/random';
import { PRESETS } from '../src/game/rules';
import { compileKernel } from './compile';
import { learnCosts } from './training/costs';
import { learnValues } from './training/values';

/** The endgames are those of up to 11 stones, about what a short proof has. */
const TABLES = { proofMegabytes: 32, endgamePositions: 1_352_078 };
const ROUNDS_OF_VALUES_TO_ONE_OF_COSTS = 8;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '150' },
    seed: { type: 'string', default: '1' },
    out: { type: 'string' },
    'keep-values': { type: 'boolean' },
  },
});
const rules = PRESETS.find(({ rules }) => rules.rule === positionals[0])?.rules;
if (!rules) {
  console.error(`Name the rule to train: ${PRESETS.map(({ rules }) => rules.rule).join(', ')}.`);
  process.exit(2);
}

await startKernel(readFileSync(await compileKernel()), TABLES);
const file = `src/engine/weights/${rules.rule}.bin`;
const rounds = Number(values.rounds);
const seeded = () => seededRandom(Number(values.seed));
const weights = new Int8Array(WEIGHT_COUNT);
weights.set(
  values['keep-values'] ? readFileSync(file) : await learnValues(rules, rounds, seeded()),
);
await learnCosts(rules, weights, Math.ceil(rounds / ROUNDS_OF_VALUES_TO_ONE_OF_COSTS), seeded());
writeFileSync(values.out ?? file, weights);
