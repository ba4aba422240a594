import type { Host } from '../../game/correspondence';
import { goesBy } from '../../game/people';
import { forBoth, isComputer, sameName } from '../../game/player';
import { hashText } from '../../game/random';
import type { GameRecord } from '../../game/record';
import type { People } from '../../storage/people.svelte';

/* Who, among this device's people, the players of a game that came by link are. */

const playerNamed = (people: People, name: string | null) =>
  people.all.find((each) => each.here && goesBy(each, name));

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
      const me = people.seat(ownerOf(tag) ?? playerNamed(people, name)?.id);
      return { me: { ...me, name: me.name ?? name }, tag: people.find(me.person)!.tags[0] ?? null };
    },

    meet({ name, tag }, expectedId) {
      const expected = people.find(expectedId);
      // An invitation that I meant for one friend may be taken up by another.
      const isAnother = tag && name && expected?.ownName && !sameName(name, expected.ownName);
      const friend =
        tagged(tag) ??
        (isAnother ? undefined : expected) ??
        people.all.find((each) => !each.here && goesBy(each, name)) ??
        people.add({ ownName: name, here: false }, metHere + people.stored.length);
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

/** A watched game, once it is played here. Its names become people, and the current person takes a free seat. */
export function claimed(
  record: GameRecord,
  people: People,
  { takesNearSeat = false } = {},
): GameRecord {
  if (record.kind !== 'watched') return record;
  const isSolo = record.players.some(isComputer);
  const players = forBoth((player) => {
    const each = record.players[player];
    const { name, helped } = each;
    if (isComputer(each)) return each;
    const known = playerNamed(people, name);
    // Alone against the computer it is the current person who plays, whatever the link called them.
    const isCurrent = isSolo
      ? !known && !(name && !people.current.name)
      : !name && takesNearSeat && player === record.near;
    if (!isCurrent && !name) return each;
    const person = isCurrent ? people.current : (known ?? people.add({ name }));
    return { ...people.seat(person.id), helped };
  });
  return { ...record, players, kind: 'played' };
}
