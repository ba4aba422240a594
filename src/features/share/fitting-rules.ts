import { timelineOf } from '../../game/record';
import type { Rules } from '../../game/rules';
import { gameOfScript } from '../../game/text/read';
import type { Script } from '../../game/text/script';
import { statedRules } from '../../game/text/stated-rules';
import { outcomeOf } from '../../game/timeline';
import { LEFTOVERS, OPTIONS, variantOf } from '../../game/variant';

/** The numbers of stones that Kalah's published games use. */
const STONES = [5, 3, 2, 1];

const withEndings = (rules: Rules): Rules[] =>
  OPTIONS.map((option) => {
    const rivals = LEFTOVERS.some((each) => each === option) ? LEFTOVERS : [option];
    return { ...rules, rule: variantOf(rules.rule).choosing(rivals, option).name };
  });

/** How well a text fits some rules, as figures to compare in order. */
function fitOf(script: Script, rules: Rules): number[] {
  const read = gameOfScript(script, rules);
  if (!read.ok) return [0, read.reached];
  const { game, agreement } = read.value;
  const timeline = timelineOf(game);
  const [first, second] = outcomeOf(timeline, null).score;
  const score = new RegExp(`\\b(?:${first}\\D+${second}|${second}\\D+${first})\\b`);
  const hasItsScore =
    timeline.over && [...script.titles, ...script.results].some((text) => score.test(text));
  return [
    1,
    agreement,
    Number(hasItsScore),
    Number(timeline.over && !timeline.variant.has('majority')),
  ];
}

const isBetter = (a: number[], b: number[]) =>
  (a.map((each, i) => each - b[i]!).find(Boolean) ?? 0) > 0;

/**
 * The rules that a text's words state, if it is legal under them. Otherwise those that it fits best: it is legal, its turns and its score agree, and its game is over.
 * Failing that, those that read furthest. `choices` come first, then they with another ending or the pie rule.
 */
export function fittingRules(script: Script, choices: readonly Rules[]): Rules {
  const rate = (rules: Rules) => ({ rules, fit: fitOf(script, rules) });
  const around = (all: readonly Rules[]) =>
    [...all, ...all.flatMap(withEndings), ...all.map((rules) => ({ ...rules, pie: true }))].map(
      rate,
    );
  const bestOf = (all: ReturnType<typeof rate>[]) =>
    all.reduce((best, each) => (isBetter(each.fit, best.fit) ? each : best));

  const stated = statedRules(script);
  if (Object.keys(stated).length > 0) {
    const meant = (stated.rule ? choices.slice(0, 1) : choices).map((rules) => ({
      ...rules,
      ...stated,
    }));
    const { rules, fit } = bestOf(around(meant));
    if (fit[0]) return rules;
  }
  // Some number of stones makes almost any short text legal, so these need its turns to agree too.
  const far = STONES.map((stones) => rate({ ...choices[0]!, stones })).filter(
    ({ fit: [legal, agreement] }) => legal && agreement,
  );
  return bestOf([...around(choices), ...far]).rules;
}
