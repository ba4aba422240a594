import { parseArgs } from 'node:util';
import { parseLink } from '../src/game/link';
import { inEnglish } from './catalogue';
import { describeMatch, playMatch, type Contestant } from './matches/match';
import { startProgram } from './matches/program';

const HELP = `Usage: npm run -s match -- [options]

Plays two programs that speak the engine protocol, and gives the first one's score.

  --first, --second COMMAND          the programs (default: npm run -s engine)
  --first-at, --second-at STRENGTH   a time such as 50ms, or a level such as level3 (default: 50ms)
  --rules LINK                       link parameters, such as "stones=4&rule=avalanche"
  --games N                          how many, in pairs (default: 200)
  --opening N                        random moves before the programs take over (default: 4)
  --seed N                           fixes the openings (default: 1)`;

const text = (fallback: string) => ({ type: 'string', default: fallback }) as const;

function strengthOf(given: string): Contestant['strength'] {
  const [, ms, level] = /^(?:(\d+)ms|level([1-6]))$/.exec(given) ?? [];
  if (!ms && !level) throw new Error(`A strength is like 50ms or level3, not “${given}”.`);
  return ms ? { ms: Number(ms) } : { level: Number(level) };
}

function wholeNumber(name: string, given: string, least: number): number {
  if (/^\d+$/.test(given) && Number(given) >= least) return Number(given);
  throw new Error(`--${name} must be a whole number, ${least} or more, not “${given}”.`);
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      first: text('npm run -s engine'),
      second: text('npm run -s engine'),
      'first-at': text('50ms'),
      'second-at': text('50ms'),
      rules: text(''),
      games: text('200'),
      opening: text('4'),
      seed: text('1'),
      help: { type: 'boolean' },
    },
  });
  if (values.help) return console.log(HELP);
  const link = parseLink(values.rules);
  if (!link.ok) throw new Error(inEnglish(link));
  const options = {
    rules: link.value.rules,
    games: wholeNumber('games', values.games, 2),
    openingMoves: wholeNumber('opening', values.opening, 0),
    seed: wholeNumber('seed', values.seed, 0),
  };
  const enter = (side: 'first' | 'second') => ({
    strength: strengthOf(values[`${side}-at`]),
    program: startProgram(values[side]),
  });
  const [first, second] = [enter('first'), enter('second')];
  console.log(describeMatch(await playMatch([first, second], options)));
  first.program.stop();
  second.program.stop();
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
