import type { Move } from './move';
import { isOver } from './position';

/** The gist of a move's events, for previews, captions and advice. */
export interface Effect {
  /** The cell where the last stone fell. */
  landing: number;
  /** Stones taken by a capture, the capturing stone included. */
  captured: number;
  again: boolean;
  /** Times that an avalanche lifted a further pit. */
  relays: number;
  ends: boolean;
}

export function effectOf({ events, after }: Move): Effect {
  const effect = { landing: 0, captured: 0, again: false, relays: -1, ends: isOver(after.cells) };
  for (const event of events) {
    if (event.type === 'lift') effect.relays++;
    else if (event.type === 'sow') effect.landing = event.cell;
    else if (event.type === 'capture') effect.captured = event.count;
    else if (event.type === 'extra-turn') effect.again = true;
  }
  return effect;
}
