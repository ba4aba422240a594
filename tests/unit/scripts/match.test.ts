import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { tally } from '../../../scripts/matches/match';

test('a score’s interval comes from pairs of games', () => {
  expect(tally([4, -4, 2, -2])).toMatchObject({ score: 0.5, margin: 0 });
  expect(tally([4, 4, 0, -2])).toMatchObject({
    wins: 2,
    draws: 1,
    losses: 1,
    score: 0.625,
    margin: expect.closeTo(0.735),
    stonesAhead: 1.5,
  });
});

const match = (...args) =>
  spawnSync('npm', ['run', '-s', 'match', '--', ...args], { encoding: 'utf8' });

test('the command plays two programs', () => {
  const { stdout } = match('--first-at', 'level5', '--second-at', 'level1', '--games', '4');
  expect(stdout).toMatch(/^100.0% ± 0.0 \(\+4 =0 −0\).* ms a move\n$/);
});

test('the command names a program that does not answer', () => {
  expect(match('--first', 'true')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('“true” ended'),
  });
});
