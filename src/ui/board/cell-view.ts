/** A word or two pinned on a cell. */
export interface Badge {
  text: string;
  /** Set when the text is an engine's value for the pit. */
  value?: { stones: number; proven: boolean; best: boolean };
}

/** All that the board knows about a cell besides its stones. It knows no rules. */
export interface CellView {
  /** The accessible name. */
  label: string;
  playable: boolean;
  lastMove: boolean;
  /** Where the last stone would land, and what to say there, if this pit were played. */
  preview?: { landing: number; badge: string };
  badge?: Badge;
}
