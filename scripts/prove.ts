import { appendFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parseLink } from '../src/game/link';
import { Seat, sum } from '../src/game/position';
import { timelineOf } from '../src/game/record';
import { SOWINGS } from '../src/game/variant';
import { inEnglish } from './catalogue';
import { Findings } from './proof/findings';
import type { Task } from './proof/plan';
import { prove } from './proof/prover';

const HELP = `Usage: npm run prove -- RULE STONES [options]

Proves who wins from the even start on six pits, and prints win, draw or loss for South.
It uses every core, and goes on from its saved work when it is run again.

  RULE            ${SOWINGS.join(', ')}, with any options after dots
  --moves MOVES   moves to play first, as in a link, such as 13
  --work FILE     where the work is saved (default: proof-work.jsonl)`;

const SECONDS_BETWEEN_REPORTS = 10;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      moves: { type: 'string', default: '' },
      work: { type: 'string', default: 'proof-work.jsonl' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) return console.log(HELP);
  const [rule, stones] = positionals;
  if (!rule || !stones || positionals.length > 2) throw new Error(HELP);
  const link = parseLink(String(new URLSearchParams({ rule, stones, moves: values.moves })));
  if (!link.ok) throw new Error(inEnglish(link));
  const { variant, position } = timelineOf(link.value);

  // Stopping at a majority never changes who wins.
  const board = { variant: variant.playedOut, position };
  // A file that cannot be written fails before any work is done.
  appendFileSync(values.work, '');
  const findings = new Findings(values.work, board.variant.name);
  const spent = () =>
    `positions: ${findings.size}; CPU-minutes: ${(findings.seconds / 60).toFixed(1)}`;
  let nextReport = 0;
  function onprogress(open: readonly Task[]): void {
    if (process.uptime() < nextReport) return;
    nextReport = process.uptime() + SECONDS_BETWEEN_REPORTS;
    const settled = 100 * Math.max(0, 1 - sum(open.map(({ share }) => share)));
    const line = values.moves + open[0]!.path;
    console.log(`${spent()}; ${settled.toFixed(1)}% of replies settled; at ${line || 'the start'}`);
  }

  const sign = await prove(board, findings, { onprogress });
  console.log(spent());
  console.log(['loss', 'draw', 'win'][1 + (position.turn === Seat.South ? sign : -sign)]);
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
