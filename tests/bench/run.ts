// Usage: npm run bench [-- NAME... --peer PATH --release PATH]
import { parseArgs } from 'node:util';

const BENCHMARKS = [
  'rules',
  'board',
  'library',
  'scale',
  'engine',
  'opponents',
  'matchmaking',
  'proofs',
  'worker',
  'coach',
  'moments',
  'study',
  'live',
  'soak',
  'faults',
  'peer',
  'release',
  'controls',
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { peer: { type: 'string' }, release: { type: 'string' } },
});

for (const name of positionals.length > 0 ? positionals : BENCHMARKS) {
  if (!BENCHMARKS.includes(name)) {
    console.error(`There is no benchmark “${name}”. Choose from: ${BENCHMARKS.join(', ')}.`);
    process.exit(2);
  }
  console.log(name);
  await (await import(`./${name}.ts`)).default(values);
}
