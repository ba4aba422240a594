import { startEngine } from '../../scripts/local-engine';
import { analyse } from '../../src/engine/analysis';
import { bestMove } from '../../src/engine/best';
import { Budget, complete } from '../../src/engine/budget';
import { moveOf } from '../../src/engine/opponent-move';
import { forget, openRoot } from '../../src/engine/root';
import { reach } from '../../src/engine/root-proof';
import { deepenBest } from '../../src/engine/root-search';
import { leadOf } from '../../src/game/position';
import { seededRandom } from '../../src/game/random';
import { dealStart, PRESETS } from '../../src/game/rules';
import { begin, follow } from '../../src/game/timeline';
import { played } from '../support/games';
import { ms, percent, report, timed } from './report';

const MANCALA = 'stones=4&rule=capture-opposite';

/** Asks about each position of a game in turn, as a hint would be asked for. */
function shareProven(query, games) {
  let [proven, positions] = [0, 0];
  for (let seed = 1; seed <= games; seed++) {
    const random = seededRandom(seed);
    forget();
    for (let game = played(query); !game.over; positions++) {
      proven += Number(complete(bestMove(game, { ms: 500 })).outcome !== null);
      game = follow(game, [
        complete(moveOf(String(3 + ((game.position.turn + seed) % 2)), game, random)).pit,
      ]);
    }
  }
  return [proven / positions, positions];
}

/** The opponents are the five lower levels and the engine itself, by turns. */
function unprovenMancalaMoves(games) {
  const count = { moves: 0, unproven: 0, won: 0 };
  for (let seed = 1; seed <= games; seed++) {
    const random = seededRandom(seed);
    let game = played(MANCALA);
    forget();
    while (!game.over) {
      const isMine = game.position.turn === 0;
      const [level, limit] = isMine ? [6, { ms: 250 }] : [1 + (seed % 6), { nodes: 5000 }];
      const { pit, outcome } = complete(moveOf(String(level), game, random, limit, isMine));
      count.moves += Number(isMine);
      count.unproven += Number(isMine && outcome !== 'win');
      game = follow(game, [pit]);
    }
    count.won += Number(leadOf(game.position.cells, 0) > 0);
  }
  return count;
}

function proveWon(game) {
  forget();
  const { moves } = openRoot(game);
  new Budget({ nodes: 1e6 }).allot(1);
  complete(deepenBest(moves));
  new Budget({ ms: 300_000 }).allot(1);
  return complete(reach(moves, 1));
}

async function longestAnalysis({ rules }) {
  let longest = 0;
  for (let seed = 0; seed <= 40; seed++) {
    const sized = { ...rules, ...(seed > 20 && { pits: 8, stones: 12 }) };
    const game = begin(sized, dealStart({ ...sized, rule: 'no-capture' }, seededRandom(seed)));
    const [time] = await timed(() => complete(analyse(game, { ms: 60 })));
    longest = Math.max(longest, time);
  }
  return longest;
}

export default async function () {
  await startEngine();
  for (const [name, query, target] of [
    ['default rules', '', 0.75],
    ['Mancala', MANCALA, 0.97],
  ]) {
    const [share, positions] = shareProven(query, 16);
    report(
      `outcomes proven in 500 ms, ${name}`,
      `${percent(share)} of ${positions}`,
      percent(target),
      share >= target,
    );
  }
  const { moves, unproven, won } = unprovenMancalaMoves(200);
  report(
    'Baobab first in Mancala, 250 ms',
    `${won} of 200 won, ${unproven} of ${moves} moves unproven`,
    'none',
    unproven === 0,
  );
  for (const rule of ['capture-always', 'capture-opposite']) {
    const [time, isWon] = await timed(() => proveWon(played(`stones=5&rule=${rule}`)));
    report(`the 5-stone start, ${rule}`, `${isWon ? 'won' : 'not proven'} in ${ms(time)}`);
  }
  for (const preset of PRESETS)
    report(
      `the longest of 41 analyses of 60 ms, ${preset.rules.rule}`,
      ms(await longestAnalysis(preset)),
    );
}
