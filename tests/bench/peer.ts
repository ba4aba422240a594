import { describeMatch, playMatch } from '../../scripts/matches/match';
import { startProgram } from '../../scripts/matches/program';
import { DEFAULT_RULES } from '../../src/game/rules';
import { ENGINE, solvedOpposite, timeSolving } from './engine';
import { median, ms, report } from './report';

export default async function ({ peer }) {
  if (!peer)
    return console.log('  Left out: give --peer PATH, a program that speaks the engine protocol.');

  const [ours, theirs] = [[], []];
  for (let run = 0; run < 5; run++) {
    ours.push(await timeSolving(ENGINE, solvedOpposite()));
    theirs.push(await timeSolving(peer, solvedOpposite()));
  }
  report(
    'solving 25 positions from cold, median of 5',
    ms(median(ours)),
    `the peer’s ${ms(median(theirs))}`,
    median(ours) <= median(theirs),
  );

  const options = {
    rules: { ...DEFAULT_RULES, rule: 'capture-opposite' },
    games: 200,
    seed: 1,
    openingMoves: 4,
  };
  for (const [ourMs, theirMs, target] of [
    [50, 50, 80],
    [10, 100, 70],
  ]) {
    const contestants = [
      { program: startProgram(ENGINE), strength: { ms: ourMs } },
      { program: startProgram(peer), strength: { ms: theirMs } },
    ];
    const result = await playMatch(contestants, options);
    for (const { program } of contestants) program.stop();
    report(
      `${ourMs} ms against the peer’s ${theirMs} ms`,
      describeMatch(result),
      `at least ${target}%`,
      100 * result.score >= target,
    );
  }
}
