import { forBoth, isComputer } from '../../game/player';
import type { GameRecord } from '../../game/record';
import type { People } from '../../storage/people.svelte';

/** A watched game, once it is played here. Its names become people, and the current person takes a free seat. */
export function claimed(
  record: GameRecord,
  people: People,
  { takesNearSeat = false } = {},
): GameRecord {
  if (record.kind !== 'watched') return record;
  const isSolo = record.players.some(isComputer);
  const isSeated = record.players.some(
    ({ name }) => people.playerNamed(name)?.id === people.current.id,
  );
  const players = forBoth((player) => {
    const each = record.players[player];
    const { name, helped } = each;
    if (isComputer(each)) return each;
    const known = people.playerNamed(name);
    // Alone against the computer it is the current person who plays, whatever the link called them.
    const isCurrent = isSolo
      ? !known && !(name && !people.current.name)
      : !name && takesNearSeat && player === record.near && !isSeated;
    if (!isCurrent && !name) return each;
    const person = isCurrent ? people.current : (known ?? people.add({ name }));
    return { ...people.seat(person.id), helped };
  });
  return { ...record, players, kind: 'played' };
}
