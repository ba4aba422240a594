import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { Findings } from '../../../scripts/proof/findings';
import { planFor } from '../../../scripts/proof/plan';
import { prove, shareOut } from '../../../scripts/proof/prover';
import { treeOf } from '../../../scripts/proof/tree';
import { bookKey } from '../../../src/engine/book';
import { leadOf, stonesInPlay } from '../../../src/game/position';
import { seededRandom } from '../../../src/game/random';
import { variantOf } from '../../../src/game/variant';
import { anyPuzzle, bruteForce, bruteForceMove } from '../../support/engine';
import { played } from '../../support/games';

const folder = mkdtempSync(`${tmpdir()}/kalah-`);
afterAll(() => rmSync(folder, { recursive: true }));

function run(...args) {
  const options = { encoding: 'utf8' };
  const command = ['run', '-s', 'prove', '--', ...args, '--work', `${folder}/command`];
  const { status, stdout, stderr } = spawnSync('npm', command, options);
  return { status, last: stdout.trim().split('\n').at(-1), stderr };
}

test('the command answers for South, whoever is to move', () => {
  expect(run('capture-opposite', '4', '--moves', '36')).toMatchObject({ status: 0, last: 'win' });
  // The book has this first move at −14.
  expect(run('capture-opposite', '4', '--moves', '1')).toMatchObject({ status: 0, last: 'loss' });
});

test('the command refuses an illegal move, and names it', () => {
  const { status, stderr } = run('capture-always', '6', '--moves', '11');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/move 2/i)]);
});

test('a proof in many small tasks goes on from any part of its work, and then needs no more', async () => {
  const file = `${folder}/small`;
  writeFileSync(file, '');
  const game = played('stones=3');
  const proveFrom = async () => {
    const findings = new Findings(file, 'capture-always');
    const before = findings.size;
    const sign = await prove(game, findings, { onprogress() {}, taskNodes: 20_000 });
    return { sign, before, added: findings.size - before };
  };
  const whole = await proveFrom();
  expect(whole.sign).toBe(1);
  expect(whole.added).toBeGreaterThan(10);

  // As a power cut would leave it, in the middle of a line.
  writeFileSync(file, readFileSync(file, 'utf8').split('\n').slice(0, 7).join('\n').slice(0, -5));
  expect(await proveFrom()).toMatchObject({ sign: 1, before: 5 });
  appendFileSync(file, '\n');
  expect(await proveFrom()).toMatchObject({ sign: 1, added: 0 });
  expect(new Findings(file, 'capture-opposite').size).toBe(0);
});

test.each([
  ['[0,-2,4,1],[2,0,0,0]', 1],
  ['[0,-2,4,1]', 0],
  ['[0,-2,4,1],[1,0,0,0]', 0],
  ['[0,4,-2,1],[2,0,0,0]', 0],
  ['null', 0],
])('a saved position counts only with every move’s bounds: %s', (moves, size) => {
  writeFileSync(`${folder}/line`, `["no-capture","1,0,2 1,1,1",1,${moves}]`);
  expect(new Findings(`${folder}/line`, 'no-capture').size).toBe(size);
});

test.each(['my notes', '[1, 2]', '[\n  "a"\n]'])(
  'a file that holds %j is refused, and left alone',
  (text) => {
    writeFileSync(`${folder}/other`, text);
    expect(() => new Findings(`${folder}/other`, 'no-capture')).toThrow('something other');
    expect(readFileSync(`${folder}/other`, 'utf8')).toBe(text);
  },
);

test('however wrong the estimates, and wherever tasks end, the plan comes to the true result', () => {
  const puzzles = anyPuzzle((pits) => [14, 12, 10, 9, 8, 7, 7][pits - 2]);
  fc.assert(
    fc.property(puzzles, fc.nat(), ({ position, rule }, seed) => {
      const [variant, random, known] = [variantOf(rule).playedOut, seededRandom(seed), new Map()];
      const found = new Map();
      const findings = { at: (each) => found.get(bookKey(each)) };
      let plan;
      while (Array.isArray((plan = planFor({ variant, position }, treeOf(variant, findings))))) {
        const at = plan[Math.floor(random() * plan.length)].position;
        expect(findings.at(at)).toBeUndefined();
        const moves = variant.legalMoves(at).map((move) => {
          const exact = bruteForceMove(move, rule, known) - leadOf(at.cells, at.turn);
          const doubt = () => (move.ends || random() < 0.4 ? 0 : stonesInPlay(at.cells));
          const estimate = 20 * random() - 10;
          return { pit: move.pit, least: exact - doubt(), most: exact + doubt(), estimate };
        });
        found.set(bookKey(at), moves);
      }
      expect(plan + 0).toBe(Math.sign(bruteForce(position, rule, known)) + 0);
    }),
    { numRuns: 150 },
  );
});

test.each([1, 2, 4, 6, 16, 48, 256])('%i cores stay within the memory', (cores) => {
  const { processes, tables } = shareOut(cores, 16e9);
  const bytes = tables.proofMegabytes * 2 ** 20 + tables.endgamePositions;
  expect(bytes).toBeLessThan(2 ** 32 - 2e7);
  expect(processes * (bytes + 1.5e8)).toBeLessThan(16e9);
  expect(processes).toBe(Math.min(cores, 64));
});
