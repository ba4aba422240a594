import { writeGameObject } from '../../scripts/game-object';
import { describeMatch, playMatch } from '../../scripts/matches/match';
import { startProgram } from '../../scripts/matches/program';
import { DEFAULT_RULES } from '../../src/game/rules';
import { played } from '../support/games';
import { compareSolving, ENGINE } from './engine';
import { report } from './report';

export default async function ({ peer }) {
  if (!peer)
    return console.log('  Left out: give --peer PATH, a program that speaks the engine protocol.');

  const start = {
    rule: 'capture-opposite',
    game: writeGameObject(played('stones=4')),
    values: [8],
  };
  await compareSolving('the Mancala start’s exact value, no book', peer, [start], 2);

  const options = {
    rules: { ...DEFAULT_RULES, rule: 'capture-opposite' },
    games: 400,
    seed: 1,
    openingMoves: 4,
  };
  for (const [ourMs, theirMs, target] of [
    [50, 50, 85],
    [1, 100, 73],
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
