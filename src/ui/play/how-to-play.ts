import { sow, type Move } from '../../game/move';
import type { Rules } from '../../game/rules';
import { PIE_LINE, RULE_WORDS } from '../../words/rules';

export interface Topic {
  title: string;
  text: string;
  /** Played by the real rules on a small board, so that a picture cannot be wrong. */
  example?: Move;
}

export function topicsFor({ rule, pie }: Rules): Topic[] {
  const example = (cells: number[], pit: number) => sow({ cells, turn: 0 }, rule, pit);
  return [
    {
      title: 'Sow',
      text: 'You own one row of pits and the long store at its end: your Kalah. Tap one of your pits to sow its stones counter-clockwise, one to a pit. Your Kalah gets one as you pass; theirs is skipped.',
      example: example([3, 3, 4, 3, 0, 3, 0, 3, 3, 0], 2),
    },
    {
      title: 'Go again',
      text: 'If your last stone lands in your Kalah, you move again.',
      example: example([3, 3, 3, 3, 0, 3, 3, 3, 3, 0], 1),
    },
    {
      title: RULE_WORDS[rule].name,
      text: RULE_WORDS[rule].line,
      example: example(
        rule === 'avalanche' ? [2, 1, 2, 1, 0, 0, 2, 2, 1, 0] : [2, 1, 0, 1, 0, 1, 5, 2, 1, 0],
        0,
      ),
    },
    {
      title: 'Win',
      text: 'When either row is empty, each player sweeps what is left on their side into their Kalah. The fuller Kalah wins.',
      example: example([0, 0, 0, 1, 13, 2, 0, 1, 0, 7], 3),
    },
    ...(pie ? [{ title: 'Pie rule', text: `${PIE_LINE} So open fairly.` }] : []),
  ];
}
