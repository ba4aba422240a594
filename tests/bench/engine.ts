import { readdirSync } from 'node:fs';
import { describeMatch, playMatch } from '../../scripts/matches/match';
import { startProgram } from '../../scripts/matches/program';
import { DEFAULT_RULES, PRESETS } from '../../src/game/rules';
import { atLevel, atTime, greedy } from '../support/players';
import { gzipped, scriptWith } from '../support/size';
import { kB, median, ms, report, timed } from './report';

export const ENGINE = 'npm run -s engine';

/** Times `solve` requests in a new process, after one trivial request to see that it is up. */
async function timeSolving(command, positions) {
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
      const { value } = await program.ask({ op: 'solve', rule, game, book: false });
      if (value !== Math.max(...values.filter((each) => each !== null)))
        throw new Error(`Wrong value ${value}.`);
    }
  });
  program.stop();
  return time;
}

/** Runs this engine and another by turns, since the machine's speed drifts, and reports how many times faster ours is. */
export async function compareSolving(what, other, positions, target) {
  const times = [];
  for (let run = 0; run < 3; run++)
    times.push([await timeSolving(ENGINE, positions), await timeSolving(other, positions)]);
  const ratio = median(times.map(([ours, theirs]) => theirs / ours));
  const [ours, theirs] = [0, 1].map((side) => ms(median(times.map((pair) => pair[side]))));
  const figure = `${ratio.toFixed(2)}×, ${ours} to ${theirs}`;
  report(what, figure, target && `${target}×`, !target || ratio >= target);
}

export default async function () {
  const options = { rules: DEFAULT_RULES, games: 200, seed: 1, openingMoves: 2 };
  const first = await playMatch([atLevel(1), greedy], options);
  report('level 1 against a greedy player', describeMatch(first), 'under 50%', first.score < 0.5);
  for (const { id, rules, randomStart } of PRESETS) {
    for (const level of [2, 3, 4, 5, 6]) {
      const players = [level === 6 ? atTime(20) : atLevel(level), atLevel(level - 1)];
      const openingMoves = randomStart ? 0 : 2;
      const result = await playMatch(players, { ...options, rules, randomStart, openingMoves });
      report(
        `${id}: level ${level} against the one below`,
        describeMatch(result),
        'at least 65%',
        result.score >= 0.65,
      );
    }
  }

  const files = readdirSync('dist/assets').filter((name) => /^worker-|\.(bin|wasm)$/.test(name));
  const client = scriptWith('new Worker(');
  const bytes = gzipped([client, ...files.map((name) => `assets/${name}`)]);
  report('kernel, weights and book, gzip', kB(bytes), 'at most 200 kB', bytes <= 200_000);
}
