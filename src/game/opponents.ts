/** A computer opponent. Records and links hold its id, so an id never changes its meaning. */
export interface Opponent {
  readonly id: OpponentId;
  /** The engine's level that plays for it. */
  readonly level: number;
}

export const LEVELS = { min: 1, max: 6 } as const;

export const OPPONENT_IDS = ['1', '2', '3', '4', '5', '6'] as const;
export type OpponentId = (typeof OPPONENT_IDS)[number];

/** The weakest first. */
export const OPPONENTS: readonly Opponent[] = OPPONENT_IDS.map((id, i) => ({ id, level: i + 1 }));

export const WEAKEST = OPPONENTS[0]!;
export const STRONGEST = OPPONENTS.at(-1)!;

export const findOpponent = (id: unknown): Opponent | undefined =>
  OPPONENTS.find((each) => each.id === id);

/** The opponent so many places stronger, or with a negative number weaker, if there is one. */
export const stepFrom = (id: OpponentId, places: number): OpponentId | undefined =>
  OPPONENTS[OPPONENTS.findIndex((each) => each.id === id) + places]?.id;
