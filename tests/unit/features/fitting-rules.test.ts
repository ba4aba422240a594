import { expect, test } from 'vitest';
import { fittingRules } from '../../../src/features/share/fitting-rules';
import { DEFAULT_RULES } from '../../../src/game/rules';

test.each([
  ['1. 3-6 2-1 2. 5 5', 4],
  ['41532325641523443241526', 4],
  ['3 6 2 1', 6],
  ['3 3 3', undefined],
])('“%s” fits %s stones', (text, stones) => {
  const choices = [DEFAULT_RULES, { ...DEFAULT_RULES, stones: 4 }];
  expect(fittingRules(text, choices)?.stones).toBe(stones);
});
