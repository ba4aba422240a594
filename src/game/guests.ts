import { type Directory } from './people';
import { forBoth, guest, isComputer, type Participant } from './player';
import { type Game } from './record';

/** A name that may leave the device. A friend's is their own, and never the one that they were given here. */
function publicNameOf(each: Participant, people: Directory): string | null {
  if (each.kind !== 'person') return each.name;
  const person = people.find(each.person);
  return person?.here === false ? person.ownName : (person?.name ?? each.name);
}

/** The game with nobody of this device's in it, as a study or a text has it. */
export const amongGuests = <Whole extends Game>(game: Whole, people: Directory): Whole => ({
  ...game,
  players: forBoth((player) => {
    const each = game.players[player];
    return isComputer(each) ? each : { ...guest(publicNameOf(each, people)), helped: each.helped };
  }),
});
