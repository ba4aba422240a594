import { readdirSync } from 'node:fs';
import { writeGameObject } from '../../scripts/game-object';
import { describeMatch, playMatch } from '../../scripts/matches/match';
import { startProgram } from '../../scripts/matches/program';
import { DEFAULT_RULES } from '../../src/game/rules';
import { played } from '../support/games';
import { atLevel, atTime, greedy } from '../support/players';
import { gzipped } from '../support/size';
import { vectors } from '../support/vectors';
import { kB, ms, report, timed } from './report';

export const ENGINE = 'npm run -s engine';

/** Times `solve` requests in a new process, after one trivial request to see that it is up. */
export async function timeSolving(command, positions) {
  const program = startProgram(command);
  const trivial = {
    board: [
      [0, 0, 0, 0, 0, 1, 0],
      [1, 0, 0, 0, 0, 0, 0],
    ],
    currentPlayer: 0,
  };
  await program.ask({ op: 'solve', rule: positions[0].rule, game: trivial });
  const [time] = await timed(async () => {
    for (const { rule, game, values } of positions) {
      const { value } = await program.ask({ op: 'solve', rule, game });
      if (value !== Math.max(...values.filter((each) => each !== null)))
        throw new Error(`Wrong value ${value}.`);
    }
  });
  program.stop();
  return time;
}

export const solvedOpposite = () =>
  vectors('solved').filter(({ rule }) => rule === 'capture-opposite');

export default async function () {
  const options = { rules: DEFAULT_RULES, games: 200, seed: 1, openingMoves: 2 };
  const first = await playMatch([atLevel(1), greedy], options);
  report('level 1 against a greedy player', describeMatch(first), 'under 50%', first.score < 0.5);
  for (const level of [2, 3, 4, 5, 6]) {
    const result = await playMatch(
      [level === 6 ? atTime(100) : atLevel(level), atLevel(level - 1)],
      options,
    );
    report(
      `level ${level} against level ${level - 1}`,
      describeMatch(result),
      'at least 65%',
      result.score >= 0.65,
    );
  }

  const game = writeGameObject(played('stones=4'));
  for (const [rule, value] of [
    ['capture-always', 10],
    ['capture-opposite', 8],
  ]) {
    const time = await timeSolving(ENGINE, [{ rule, game, values: [value] }]);
    report(`the even 4-stone start, ${rule}`, `+${value} in ${ms(time)}`);
  }

  const files = readdirSync('dist/assets').filter((name) => /^(worker|client)-|\.bin$/.test(name));
  const bytes = gzipped(files.map((name) => `assets/${name}`));
  report('engine and weights, gzip', kB(bytes), 'at most 100 kB', bytes <= 100_000);
}
