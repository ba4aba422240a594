/*
 * The shape of the learned evaluation for six pits: each pit's count picks a row of weights, the rows
 * are added, and what is above zero is weighed by a layer chosen by the number of stones in play.
 * This file is plain TypeScript too, so that the host and the trainer can share it.
 */

/** Values inside the search are whole numbers of this fraction of a stone. */
export const UNIT = 32;
/** Depth is counted in quarters of a move. */
export const MOVE = 4;

export const NETWORK_PITS = 6;
export const INPUTS = 2 * NETWORK_PITS;
/** Counts from this one up share the last row. */
export const COUNTS = 32;
export const HIDDEN = 64;
export const PHASES = 8;

/** A weights file is signed bytes: inputs times 64, then outputs times 32, then biases times 8. */
export const OUTPUTS_AT = INPUTS * COUNTS * HIDDEN;
export const BIASES_AT = OUTPUTS_AT + PHASES * HIDDEN;
export const WEIGHT_COUNT = BIASES_AT + PHASES;
