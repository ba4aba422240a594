import type { Services } from '../../app/services';
import { friendIn } from '../../game/record';
import { rematchOf, rematchSeed } from '../../game/rematch';
import { MERGING } from '../../platform/tabs';
import { withOutcome, type ListedGame } from '../../storage/slots';
import type { GameStore } from './game-store.svelte';

type Finished = Pick<ListedGame, 'record' | 'outcome'>;
type Parts = Pick<Services, 'games' | 'people' | 'tabs'>;

/** Puts on the board the rematch that either friend has begun, or else begins it. */
export function rematchFriend(game: Finished, store: GameStore, parts: Parts): Promise<void> {
  const onBoard = store.current;
  // The friend's own may be arriving.
  return parts.tabs.exclusively(MERGING, () => goOn(game, store, parts, onBoard));
}

async function goOn(
  { record, outcome }: Finished,
  store: GameStore,
  parts: Parts,
  onBoard: GameStore['current'],
): Promise<void> {
  const { id, random } = rematchSeed(record);
  const friend = parts.people.find(friendIn(record)!.person);
  const { games } = await parts.games.withId(id);
  const [begun] = games
    .filter(
      (each) =>
        !friend || parts.people.find(friendIn(each.record)?.person ?? friend.id)?.id === friend.id,
    )
    .map(withOutcome);
  if (store.current !== onBoard) return;
  if (!begun) store.start(rematchOf(record, outcome, random), id);
  else if (begun.outcome.winner === null) store.open(begun);
  else await goOn(begun, store, parts, onBoard);
}
