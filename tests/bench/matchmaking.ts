import { startEngine } from '../../scripts/local-engine';
import { sum } from '../../src/game/position';
import { seededRandom } from '../../src/game/random';
import { PRESETS, SMALL_RULES } from '../../src/game/rules';
import { climber } from '../support/ladder';
import { STAND_INS } from '../support/stand-ins';
import { median, percent, report } from './report';

const RUNS = 30;
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const mean = (values) => sum(values) / values.length;

function follow(what, standIn, terms, details) {
  const scores = times(RUNS, (seed) => {
    const [person, random] = [climber(details, terms), seededRandom(seed)];
    return mean(times(40, () => person.playAs(standIn, random)).slice(10));
  });
  const score = mean(scores);
  const inRange = (each) => each >= 0.42 && each <= 0.58;
  report(
    `${what}, games 11 to 40`,
    `${percent(score)}; in range in ${scores.filter(inRange).length} of ${RUNS} runs`,
    '42 to 58%',
    inRange(score),
  );
}

/** Plays on after a gain, and counts the games until the rating has shown half of it. */
function improve(what, before, after) {
  const runs = times(100, (seed) => {
    const [person, random] = [climber(), seededRandom(seed)];
    const ratings = (play) => times(60, () => (play(person, random), person.rating()));
    return { was: ratings(before).at(-1), course: ratings(after) };
  });
  const gain = mean(runs.map(({ was, course }) => course.at(-1) - was));
  const games = runs.map(
    ({ was, course }) => course.findIndex((now) => now - was >= gain / 2) + 1 || Infinity,
  );
  report(
    `${what}, a gain of ${gain.toFixed(0)}: games until half of it shows`,
    `median ${median(games)}; within 15 in ${games.filter((count) => count <= 15).length} of 100 runs`,
    '15 at most',
    median(games) <= 15,
  );
}

export default async function () {
  await startEngine();
  for (const preset of PRESETS)
    for (const standIn of STAND_INS) follow(`${preset.id}, ${standIn.name}`, standIn, preset);
  follow('the small board, a small child', STAND_INS[0], { rules: SMALL_RULES }, { child: true });

  const as = (standIn) => (person, random) => person.playAs(standIn, random);
  const at = (strength) => (person, random) => person.playAt(strength, random);
  improve('from greedy to seeing the reply', as(STAND_INS[2]), as(STAND_INS[3]));
  improve('by Elo’s odds from 900 to 1200', at(900), at(1200));
}
