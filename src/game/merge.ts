import { mapPlayers } from './player';
import { samePosition } from './position';
import type { Game } from './record';

/** How a game from a link or a backup stands to the saved games that have its id. */
export type Match<Saved> =
  | { kind: 'same' | 'further' | 'older'; saved: Saved }
  | { kind: 'new' | 'separate'; saved?: undefined };

/** A resignation counts as one further move. */
const historyOf = ({ moves, resigned }: Game): string =>
  resigned === null ? moves : moves + 'SN'[resigned];

/** The stones a pit only describe the start, which is compared itself. */
const sameStart = (a: Game, b: Game): boolean =>
  a.rules.rule === b.rules.rule && a.rules.pie === b.rules.pie && samePosition(a.start, b.start);

/** The first row that any saved game meets decides, and among several the longest game. */
export function matchGame<Saved extends { record: Game }>(
  incoming: Game,
  sameId: readonly Saved[],
  mayContinue: (saved: Saved) => boolean = () => true,
): Match<Saved> {
  const history = historyOf(incoming);
  const rivals = sameId
    .filter(({ record }) => sameStart(record, incoming))
    .map((saved) => ({ saved, theirs: historyOf(saved.record) }))
    .sort((a, b) => b.theirs.length - a.theirs.length);

  const same = rivals.find(({ theirs }) => theirs === history);
  if (same) return { kind: 'same', saved: same.saved };
  const behind = rivals.find(
    ({ saved, theirs }) => history.startsWith(theirs) && mayContinue(saved),
  );
  if (behind) return { kind: 'further', saved: behind.saved };
  const ahead = rivals.find(({ theirs }) => theirs.startsWith(history));
  if (ahead) return { kind: 'older', saved: ahead.saved };
  return { kind: sameId.length > 0 ? 'separate' : 'new' };
}

/** The changes by which a saved game takes a longer one's moves. Its own names stay. */
export const continuation = (saved: Game, { moves, resigned, players }: Game) => ({
  moves,
  resigned,
  undone: '',
  players: mapPlayers(saved.players, (player, seat) => ({
    ...player,
    helped: player.helped || players[seat].helped,
  })),
});
