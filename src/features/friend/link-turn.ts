import { personHere } from '../../app/person-here';
import type { Services } from '../../app/services';
import { sideOf } from '../../game/record';
import type { GameInPlay, GameStore } from '../play';

/** Once a turn is sent, the key of the game that has waited longest for the same person. */
export function nextAwaiting(
  game: GameInPlay,
  { inbox, people }: Pick<Services, 'inbox' | 'people'>,
): string | undefined {
  const me = personHere(game, people);
  if (!me || game.awaits !== 'friend') return;
  return inbox.games
    .filter(({ key, record }) => key !== game.key && sideOf(record, me.id, people) !== undefined)
    .sort((a, b) => a.record.order - b.record.order)[0]?.key;
}

/** The inbox knows only what storage has taken, and the game may have moved on since. */
export async function openAfresh(key: string, games: Services['games'], store: GameStore) {
  const slot = await games.load(key).catch(() => null);
  if (slot?.status === 'saved') store.open(slot);
}
