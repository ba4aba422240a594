// Usage: npm run ratings [-- BOARD...]
import { readFileSync, writeFileSync } from 'node:fs';
import { OPPONENTS } from '../src/game/opponents';
import { PRESETS, SMALL_RULES } from '../src/game/rules';
import { startEngine } from './local-engine';
import { fitRatings, inOrder, roundRobin } from './matches/round-robin';

const FILE = new URL('../src/game/ratings.json', import.meta.url);
const BOARDS = [...PRESETS, { id: 'small', rules: SMALL_RULES, randomStart: false }];
/** One opponent has the same rating on every board, so that a person's rating carries between them. */
const ANCHOR = { place: OPPONENTS.indexOf('2'), rating: 1000 };

const names = BOARDS.map(({ id }) => id);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : names;
const unknown = wanted.find((name) => !names.includes(name));
if (unknown) {
  console.error(`There is no board “${unknown}”. Choose from: ${names.join(', ')}.`);
  process.exit(2);
}

await startEngine();
for (const board of BOARDS.filter(({ id }) => wanted.includes(id))) {
  const fitted = inOrder(fitRatings(roundRobin(board)));
  const ratings = OPPONENTS.map(
    (id, place) =>
      [id, Math.round(fitted[place]! - fitted[ANCHOR.place]! + ANCHOR.rating)] as const,
  );
  console.log(`${board.id}: ${ratings.map((each) => each.join(' ')).join(', ')}`);
  const all = {
    ...JSON.parse(readFileSync(FILE, 'utf8')),
    [board.id]: Object.fromEntries(ratings),
  };
  writeFileSync(FILE, `${JSON.stringify(all, null, 2)}\n`);
}
