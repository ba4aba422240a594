import type { Directory, Person } from '../../game/people';
import { personIdOf } from '../../game/player';
import type { GameInPlay } from './game-in-play.svelte';

/** The one person who plays a game at this device, if there is just one. */
export const personHere = ({ record, you }: GameInPlay, people: Directory): Person | undefined =>
  you === undefined ? undefined : people.find(personIdOf(record.players[you]));
