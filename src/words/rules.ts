import { presetOf, type Rule, type Rules } from '../game/rules';

export const RULE_WORDS: Record<Rule, { name: string; line: string }> = {
  'capture-always': {
    name: 'Always capture',
    line: 'A last stone in an empty pit of yours is captured, with any stones opposite.',
  },
  'capture-opposite': {
    name: 'Capture if opposite',
    line: 'A last stone in an empty pit of yours captures only if there are stones opposite.',
  },
  'no-capture': { name: 'No captures', line: 'The last stone stays where it lands.' },
  avalanche: {
    name: 'Avalanche',
    line: 'End in any pit that holds stones, and you lift them all and sow on.',
  },
};

export const PIE_LINE = 'After the first turn, the second player may swap sides instead of moving.';

export function describeRules(rules: Rules): string {
  const name =
    presetOf(rules)?.name ?? `${rules.pits}×${rules.stones}, ${RULE_WORDS[rules.rule].name}`;
  return rules.pie ? `${name}, pie rule` : name;
}
