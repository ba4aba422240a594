/** The computer opponents, the weakest first. Records and links hold an id, so none changes its meaning. */
export const OPPONENTS = [
  'pip',
  'pea',
  '1',
  'radish',
  'cherry',
  '2',
  'pumpkin',
  'dandelion',
  '3',
  'clover',
  'bramble',
  '4',
  'acorn',
  '5',
  'pinecone',
  '6',
] as const;
export type OpponentId = (typeof OPPONENTS)[number];

export const WEAKEST = 'pip' satisfies OpponentId;
/** Anybody's first, unless they are a small child. */
export const FIRST_OPPONENT = '1' satisfies OpponentId;
export const STRONGEST = '6' satisfies OpponentId;

export const isOpponent = (id: unknown): id is OpponentId => OPPONENTS.includes(id as OpponentId);
