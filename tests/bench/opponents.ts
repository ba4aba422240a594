import { startEngine } from '../../scripts/local-engine';
import { chooserFor, scoreOf } from '../../scripts/matches/round-robin';
import { complete } from '../../src/engine/budget';
import { decide } from '../../src/engine/opponent-move';
import { OPPONENTS } from '../../src/game/opponents';
import { evenStart } from '../../src/game/position';
import { DEFAULT_RULES, PRESETS } from '../../src/game/rules';
import { begin, replay, movesOf } from '../../src/game/timeline';
import { variantOf } from '../../src/game/variant';
import { randomGame } from '../support/games';
import { chooserOf, KALAH } from '../support/ladder';
import { STAND_INS } from '../support/stand-ins';
import { habitsShown, ordinaryPositions } from '../support/styles';
import { ms, percent, report } from './report';

const GAMES = 400;
const SLOWED = 4;

/** A stand-in's percentage against each opponent from the weakest, as far as it has any chance. */
function scoresOf(standIn, terms) {
  const scores = [];
  for (const id of OPPONENTS) {
    const pair = [chooserOf(standIn), chooserFor(id)];
    const isWalkover = scoreOf(pair, terms, 50) === 1;
    scores.push(isWalkover ? 100 : 100 * scoreOf(pair, terms, GAMES, 2));
    if (scores.at(-1) < 12) break;
  }
  return scores;
}

function measureFairness(preset) {
  for (const standIn of STAND_INS) {
    const scores = scoresOf(standIn, preset);
    const closest = Math.min(...scores.map((score) => Math.abs(score - 50)));
    const fall = Math.max(...scores.slice(1).map((score, i) => scores[i] - score));
    report(
      `${preset.id}, ${standIn.name}`,
      `${scores.map(Math.round).join(' ')}; closest ${closest.toFixed(1)} from even, fall ${fall.toFixed(1)}`,
      'within 10; 22 at most',
      closest <= 10 && fall <= 22,
    );
    if (standIn === STAND_INS[0])
      report(
        `${preset.id}, the child against the weakest`,
        percent(scores[0] / 100),
        '65%',
        scores[0] >= 65,
      );
  }
}

/** The longest that any opponent but the strongest works on a move of some random games, or on a pie opening. */
function measureReplies(what, rules, pie = null) {
  const variant = variantOf(rules.rule);
  const positions = [1, 2, 3, 4].flatMap((seed) => {
    const moves = movesOf(randomGame(rules, seed));
    const start = begin(rules, evenStart(rules));
    return [...(pie ? '.' : moves)].map((_, i) => replay(start, moves.slice(0, i)).value.position);
  });
  const times = OPPONENTS.slice(0, -1).flatMap((opponent) =>
    positions.map((position, seed) => {
      const start = performance.now();
      complete(decide({ variant, position }, { opponent, seed, pie }));
      return { opponent, time: SLOWED * (performance.now() - start) };
    }),
  );
  const { opponent, time } = times.reduce((a, b) => (b.time > a.time ? b : a));
  report(
    `longest reply × ${SLOWED}, ${what}`,
    `${ms(time)}, by ${opponent}`,
    'under 300 ms',
    time < 300,
  );
}

export default async function () {
  await startEngine();
  for (const { id, habit, own, neighbours } of habitsShown(ordinaryPositions(KALAH, 4000)))
    report(
      `${id} ${habit}`,
      `${percent(own)}, its neighbours ${neighbours.map(percent).join(' and ')}`,
      'more than either',
      own > Math.max(...neighbours),
    );

  for (const { id, rules } of PRESETS) measureReplies(id, rules);
  for (const { id, rules } of PRESETS) measureReplies(`${id} pie opening`, rules, 'opening');
  measureReplies('no captures', { ...DEFAULT_RULES, rule: 'no-capture' });
  for (const rule of ['capture-always', 'avalanche'])
    measureReplies(`8×12 ${rule}`, { ...DEFAULT_RULES, pits: 8, stones: 12, rule });

  for (const preset of PRESETS) measureFairness(preset);
}
