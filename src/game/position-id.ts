import type { Position } from './position';
import { hashText } from './random';
import type { Rule } from './variant';

/** Names a position under a rule. Links and progress hold these, so it must never change. */
export const positionId = (rule: Rule, { cells, turn }: Position): string =>
  hashText(`${rule} ${cells} ${turn}`).toString(36);
