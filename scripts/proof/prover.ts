import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism, totalmem } from 'node:os';
import { bookKey } from '../../src/engine/book';
import type { Tables } from '../../src/engine/wasm';
import type { Board } from '../../src/game/tactics';
import { compileKernel } from '../compile';
import type { Findings } from './findings';
import { planFor, type Task } from './plan';
import type { Answer, Setup } from './solver';
import { treeOf } from './tree';

const MOST_BYTES = 16e9;
/** What a process needs besides its two tables. */
const OVERHEAD_BYTES = 2e8;
const LEAST_BYTES = 2.5e8;
/** A kernel can address 4 GB. */
const LARGEST_TABLE_MEGABYTES = 2048;
/** About two minutes, which is all that stopping can lose. */
const TASK_NODES = 200e6;

/** A process for each core, as far as memory allows. Each has a table of proofs, and nearly as much again for endgames. */
export function shareOut(cores: number, bytes: number): { processes: number; tables: Tables } {
  const processes = Math.max(1, Math.min(cores, Math.floor(bytes / LEAST_BYTES)));
  const half = (Math.max(LEAST_BYTES, bytes / processes) - OVERHEAD_BYTES) / 2;
  const proofMegabytes = Math.min(LARGEST_TABLE_MEGABYTES, 2 ** Math.floor(Math.log2(half) - 20));
  const endgamePositions = Math.floor(0.9 * proofMegabytes * 2 ** 20);
  return { processes, tables: { proofMegabytes, endgamePositions } };
}

function sharedMoves(path: string, other: string): number {
  const differs = [...path].findIndex((move, i) => move !== other[i]);
  return differs < 0 ? path.length : differs;
}

export interface Options {
  onprogress(open: readonly Task[]): void;
  taskNodes?: number;
}

/** Proves the sign of the mover's final lead, on every core. It goes on from the findings, and adds to them. */
export async function prove(
  board: Board,
  findings: Findings,
  { onprogress, taskNodes = TASK_NODES }: Options,
): Promise<number> {
  await compileKernel();
  const bytes = Math.min(
    MOST_BYTES,
    0.7 * totalmem(),
    0.7 * (process.constrainedMemory() || Infinity),
  );
  const { processes, tables } = shareOut(availableParallelism(), bytes);
  const setup: Setup = { rule: board.variant.name, tables, nodes: taskNodes };
  const solvers = Array.from({ length: processes }, () => ({
    process: fork(new URL('solver.ts', import.meta.url), [JSON.stringify(setup)], {
      execArgv: ['--import', 'tsx'],
    }),
    path: '',
    busy: null as { key: string; done: Promise<void> } | null,
  }));
  const failure = Promise.race(solvers.map(({ process }) => once(process, 'exit'))).then(() => {
    throw new Error(
      'A solver was ended, perhaps for lack of memory. Run the command again to go on.',
    );
  });

  /** A solver stays near its last task and away from the others', since tables are not shared. */
  function assign(solver: (typeof solvers)[number], open: readonly Task[]): void {
    const others = solvers.filter(({ busy }) => busy);
    const nearness = ({ path }: Task) =>
      sharedMoves(path, solver.path) -
      Math.max(0, ...others.map((other) => sharedMoves(path, other.path)));
    const [task] = open
      .filter(({ position }) => others.every(({ busy }) => busy!.key !== bookKey(position)))
      .sort((a, b) => nearness(b) - nearness(a));
    if (!task) return;
    solver.process.send(task);
    const done = once(solver.process, 'message').then(([answer]) => {
      const { moves, seconds }: Answer = answer;
      findings.add(task.position, moves, seconds);
      solver.busy = null;
    });
    Object.assign(solver, { path: task.path, busy: { key: bookKey(task.position), done } });
  }

  try {
    for (;;) {
      const plan = planFor(board, treeOf(board.variant, findings));
      if (typeof plan === 'number') return plan;
      onprogress(plan);
      for (const solver of solvers) if (!solver.busy) assign(solver, plan);
      await Promise.race([failure, ...solvers.flatMap(({ busy }) => busy?.done ?? [])]);
    }
  } finally {
    failure.catch(() => {});
    for (const { process } of solvers) process.kill();
  }
}
