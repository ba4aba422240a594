// Usage: npm run bench [-- NAME...]
import { parseArgs } from 'node:util';

const BENCHMARKS = ['rules', 'board'];

const { values, positionals } = parseArgs({ allowPositionals: true });

for (const name of positionals.length > 0 ? positionals : BENCHMARKS) {
  if (!BENCHMARKS.includes(name)) {
    console.error(`There is no benchmark “${name}”. Choose from: ${BENCHMARKS.join(', ')}.`);
    process.exit(2);
  }
  console.log(name);
  await (await import(`./${name}.ts`)).default(values);
}
