/*
 * The shapes of the two learned networks for six pits. One values a position, and one tells what a proof
 * of it will cost. In both, each input picks a row of weights, the rows are added, and what is above zero is
 * weighed by one of several output layers. This file is plain TypeScript too, for the host and the trainer.
 */

/** Values inside the search are whole numbers of this fraction of a stone. */
export const UNIT = 32;
/** Depth is counted in quarters of a move. */
export const MOVE = 4;

export const NETWORK_PITS = 6;
/** Counts from this one up share the last row. */
export const COUNTS = 32;
export const LAYERS = 8;

/** The pits' counts, the mover's first. */
export const VALUE_INPUTS = 2 * NETWORK_PITS;
export const VALUE_HIDDEN = 64;
/** The same, and two that describe the goal. */
export const COST_INPUTS = VALUE_INPUTS + 2;
export const COST_HIDDEN = 32;

/** A network is signed bytes: inputs times 64, then outputs times 32, then biases times 8. A weights file has both. */
export const COSTS_AT = (VALUE_INPUTS * COUNTS + LAYERS) * VALUE_HIDDEN + LAYERS;
export const WEIGHT_COUNT = COSTS_AT + (COST_INPUTS * COUNTS + LAYERS) * COST_HIDDEN + LAYERS;
