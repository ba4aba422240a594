// One of the processes that `prove.ts` starts. It answers each task with what it found of every move.
import { setImmediate } from 'node:timers/promises';
import { Budget, runSlice, type Sliced } from '../../src/engine/budget';
import { UNIT } from '../../src/engine/kernel/network';
import { openRoot } from '../../src/engine/root';
import { costOfOutcome, reach } from '../../src/engine/root-proof';
import { deepenAll } from '../../src/engine/root-search';
import { kernel, type Tables } from '../../src/engine/wasm';
import { variantOf, type Rule } from '../../src/game/variant';
import { startEngine } from '../local-engine';
import type { Finding } from './findings';
import type { Task } from './plan';

export interface Setup {
  rule: Rule;
  tables: Tables;
  /** The most that one task may take. A harder one is split into its moves. */
  nodes: number;
}

export interface Answer {
  moves: Finding[];
  seconds: number;
}

const { rule, tables, nodes }: Setup = JSON.parse(process.argv[2]!);
const SLICE_MS = 2000;

function* attempt({ position, goal }: Task): Sliced<Finding[]> {
  const root = openRoot({ variant: variantOf(rule), position });
  const { moves } = root;
  kernel.ageEstimates();
  const open = () => moves.filter(({ least, most }) => least < goal && most >= goal);
  function* estimate(share: number, from?: number) {
    new Budget({ nodes }).allot(share);
    const depth = yield* deepenAll(open(), from);
    moves.sort((a, b) => b.estimate - a.estimate);
    return depth;
  }

  const depth = yield* estimate(0.002);
  let isReached = false;
  if (costOfOutcome(root, moves[0]!) < nodes / 4) {
    new Budget({ nodes }).allot(1);
    isReached = yield* reach(moves, goal);
  }
  // A wrong choice above the tasks wastes whole tasks, so it is worth a long search.
  if (!isReached && open().length > 1) yield* estimate(0.05, depth);
  return moves.map(({ pit, least, most, estimate }) => ({
    pit,
    least,
    most,
    estimate: estimate / UNIT,
  }));
}

const started = startEngine(tables);
let counted = 0;

process.on('disconnect', () => process.exit());
process.on('message', async (task: Task) => {
  await started;
  const work = attempt(task);
  let slice;
  // Between slices, the process hears if the command has been stopped.
  while (!(slice = runSlice(work, SLICE_MS)).done) await setImmediate();
  const { user, system } = process.cpuUsage();
  const seconds = (user + system) / 1e6 - counted;
  counted += seconds;
  process.send!({ moves: slice.value, seconds } satisfies Answer);
});
