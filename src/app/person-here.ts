import type { Directory, Person } from '../game/people';
import { personIdOf, type Player } from '../game/player';
import type { Game } from '../game/record';

/** The one person who plays a game at this device, if there is just one. */
export const personHere = (
  { record, you }: { record: Game; you?: Player },
  people: Directory,
): Person | undefined =>
  you === undefined ? undefined : people.find(personIdOf(record.players[you]));
