import { bookKey } from '../../src/engine/book';
import { leastOf, mostOf } from '../../src/engine/bounds';
import type { Position } from '../../src/game/position';
import { netGainOf } from '../../src/game/tactics';
import type { Variant } from '../../src/game/variant';
import type { Finding, Findings } from './findings';

/** A move's finding, and what the findings below it add. */
export interface Branch extends Finding {
  /** Whether the position after it has been worked on. */
  readonly isBegun: boolean;
}

/** Gives a position's moves by minimax over the findings as they are now, or nothing if it has none. */
export function treeOf(variant: Variant, findings: Pick<Findings, 'at'>) {
  const known = new Map<string, Branch[] | undefined>();

  function backedUp(position: Position, found: Finding): Branch {
    const move = variant.move(position, found.pit);
    const onward = move.ends ? undefined : branchesAt(move.after);
    let { least, most, estimate } = found;
    if (onward) {
      const gain = netGainOf(move);
      const best = Math.max(...onward.map((each) => each.estimate));
      least = Math.max(least, gain + (move.again ? leastOf(onward) : -mostOf(onward)));
      most = Math.min(most, gain + (move.again ? mostOf(onward) : -leastOf(onward)));
      estimate = gain + (move.again ? best : -best);
    }
    if (least > most)
      throw new Error(`The findings at ${bookKey(position)} contradict each other.`);
    estimate = Math.max(least, Math.min(most, estimate));
    return { pit: found.pit, least, most, estimate, isBegun: !!onward };
  }

  function branchesAt(position: Position): Branch[] | undefined {
    const key = bookKey(position);
    if (!known.has(key))
      known.set(
        key,
        findings.at(position)?.map((found) => backedUp(position, found)),
      );
    return known.get(key);
  }

  return branchesAt;
}

export type Tree = ReturnType<typeof treeOf>;
