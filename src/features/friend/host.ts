import { withSidesChanged, type Host } from '../../game/correspondence';
import { goesBy, type Person } from '../../game/people';
import { hashText } from '../../game/random';
import { friendIn } from '../../game/record';
import type { People } from '../../storage/people.svelte';
import type { SavedGame } from '../../storage/slots';
import type { GameStore } from '../play';

/* Who, among this device's people, the players of a game that came by link are. */

export function hostOf(people: People, gameId: string): Host {
  const metHere = `f${hashText(gameId).toString(36)}-`;
  const tagged = (tag: string | null) =>
    people.find(people.stored.find(({ tags }) => tags.includes(tag!))?.id ?? null);
  const ownerOf = (tag: string | null) => {
    const person = tagged(tag);
    return person?.here && !person.removed ? person.id : undefined;
  };

  return {
    currentId: people.current.id,
    ownerOf,

    seat({ name, tag }) {
      const me = people.seat(ownerOf(tag) ?? people.playerNamed(name)?.id);
      return { me: { ...me, name }, tag: people.find(me.person)!.tags[0] ?? null };
    },

    meet({ name, tag }, expectedId) {
      // A stranger's tag is no known friend's: two people can be joined later, but one cannot be split.
      const mayBe = (person: Person) => tag === null || person.tags.length < 2;
      const expected = people.find(expectedId);
      const friend =
        tagged(tag) ??
        (expected && (mayBe(expected) || goesBy(expected, name)) ? expected : undefined) ??
        people.all.find((each) => !each.here && mayBe(each) && goesBy(each, name)) ??
        people.add({ ownName: name, here: false }, metHere);
      if (tag && !friend.tags.includes(tag)) people.addTag(friend.id, tag);
      if (name && name !== friend.ownName) people.describe(friend.id, { ownName: name });
      if (friend.removed) people.setRemoved(friend.id, false);
      return friend.id;
    },

    forget(id) {
      if (id?.startsWith(metHere) && people.find(id)?.name === null) people.setRemoved(id, true);
    },
  };
}

/** For somebody whom a link has seated as their friend. */
export function changeSides(game: SavedGame, store: GameStore, people: People): void {
  const { record } = game;
  if (friendIn(record)) store.follow(game, withSidesChanged(record, hostOf(people, record.id)));
}
