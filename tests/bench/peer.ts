import { writeGameObject } from '../../scripts/game-object';
import { describeMatch, playMatch } from '../../scripts/matches/match';
import { startProgram } from '../../scripts/matches/program';
import { DEFAULT_RULES } from '../../src/game/rules';
import { played } from '../support/games';
import { ENGINE, timeSolving } from './engine';
import { ms, report } from './report';

export default async function ({ peer }) {
  if (!peer)
    return console.log('  Left out: give --peer PATH, a program that speaks the engine protocol.');

  const start = {
    rule: 'capture-opposite',
    game: writeGameObject(played('stones=4')),
    values: [8],
  };
  const [ours, theirs] = [await timeSolving(ENGINE, [start]), await timeSolving(peer, [start])];
  report(
    'the Mancala start’s exact value, no book',
    ms(ours),
    `the peer’s ${ms(theirs)}`,
    ours <= theirs,
  );

  const options = {
    rules: { ...DEFAULT_RULES, rule: 'capture-opposite' },
    games: 200,
    seed: 1,
    openingMoves: 4,
  };
  for (const [ourMs, theirMs, target] of [
    [50, 50, 83],
    [1, 100, 68],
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
