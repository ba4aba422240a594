export const LEVEL_WORDS = [
  { name: 'Beginner', line: 'For a first game. It misses a lot.' },
  { name: 'Casual', line: 'Takes what is on offer, without thinking of your reply.' },
  { name: 'Steady', line: 'Looks at your reply, and sometimes overlooks one.' },
  { name: 'Sharp', line: 'Counts several moves ahead.' },
  { name: 'Expert', line: 'Counts ahead, and knows a good position when it sees one.' },
  { name: 'Master', line: 'Plays as well as it can, and its endgames are perfect.' },
] as const;

export const levelName = (level: number): string => LEVEL_WORDS[level - 1]!.name;
