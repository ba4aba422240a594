export const RULES = ['capture-always', 'capture-opposite', 'no-capture', 'avalanche'] as const;

/** What a last stone does when it lands in a pit. */
export type Rule = (typeof RULES)[number];

export interface Rules {
  readonly pits: number;
  readonly stones: number;
  readonly rule: Rule;
  readonly pie: boolean;
}

export const PITS = { min: 2, max: 8 } as const;
export const STONES = { min: 1, max: 12 } as const;
export const LEVELS = { min: 1, max: 6 } as const;
export const LIMITS = { stones: 250, moves: 5000, name: 40, fileMegabytes: 32 } as const;

export const DEFAULT_RULES: Rules = { pits: 6, stones: 6, rule: 'capture-always', pie: false };

export interface Preset {
  readonly name: string;
  readonly rules: Rules;
  readonly randomStart: boolean;
}

export const PRESETS: readonly Preset[] = [
  { name: 'Kalah', rules: DEFAULT_RULES, randomStart: false },
  {
    name: 'Mancala',
    rules: { pits: 6, stones: 4, rule: 'capture-opposite', pie: false },
    randomStart: false,
  },
  {
    name: 'Avalanche',
    rules: { pits: 6, stones: 4, rule: 'avalanche', pie: false },
    randomStart: true,
  },
];

export const isRule = (value: unknown): value is Rule => RULES.includes(value as Rule);

/** The preset with this board and rule, whatever the pie rule and the deal. */
export const presetOf = ({ pits, stones, rule }: Rules): Preset | undefined =>
  PRESETS.find(
    ({ rules }) => rules.pits === pits && rules.stones === stones && rules.rule === rule,
  );
