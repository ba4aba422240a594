import { nameFrom, nameKey, sameName, type PersonId } from '../game/player';
import { hashText } from '../game/random';
import {
  allSent,
  checkGame,
  friendIn,
  RECORD_FORMAT,
  withFriend,
  type GameRecord,
} from '../game/record';

/*
 * Records of formats 1 and 2, brought up to format 3 as they are read. Nothing here checks them: whatever
 * was wrong stays wrong, to be refused by the schema.
 */

type Fields = Record<string, unknown>;

const digest = (text: string) =>
  [text, `${text.length} ${text}`].map((each) => hashText(each).toString(36)).join('');

/** A name was a person then, so every device and every backup gives that name the same id. */
export const personIdFor = (name: string | null): PersonId =>
  name === null ? 'unnamed' : `n-${digest(nameKey(name))}`;

function fromFormat1(old: Fields): Fields {
  const upgrade = (value: unknown) => {
    const { name, level } = Object(value);
    const isStandIn = level ? name === 'Computer' : nameFrom(String(name)) === null;
    return { ...Object(value), name: isStandIn ? null : name };
  };
  return {
    ...old,
    kind: 'played',
    players: Array.isArray(old.players) && old.players.map(upgrade),
    sent: 0,
    series: null,
    notes: '',
    order: Math.max(0, Number(old.updatedAt)),
  };
}

function participantsOf({ kind, players, near, remote, sent, invited }: Fields): unknown {
  if (!Array.isArray(players) || typeof remote !== 'boolean') return undefined;
  const seats = players.map(Object);
  const nameOf = (seat: unknown) => {
    const { name } = Object(seat);
    return typeof name === 'string' ? name : null;
  };
  const isByLink = remote || Number(sent) > 0;
  const isAlone = isByLink || seats.some(({ level }) => level !== null);
  return seats.map(({ name, level, helped }, player) => {
    const seated = { name, helped };
    if (level !== null)
      return { kind: 'computer', ...seated, opponent: Number.isInteger(level) && `${level}` };
    const given = nameOf({ name });
    const isTwin = player !== near && sameName(given, nameOf(seats[Number(near)]));
    const person = isTwin || given === null ? null : personIdFor(given);
    if (kind === 'played' && isByLink && player !== near) {
      const mySeat = invited ? 'assumed' : 'host';
      const friend = { person, knows: sent, tag: null, myTag: null, mySeat, visiting: !remote };
      return { kind: 'friend', ...seated, ...friend };
    }
    const id = person ?? (isAlone ? personIdFor(null) : null);
    return kind === 'played' && id
      ? { kind: 'person', ...seated, person: id }
      : { kind: 'guest', ...seated };
  });
}

/** A match was known by its players, taken by their edges of the screen, and its length. */
function matchOf({ series, players, near }: Fields): unknown {
  if (!series || !Array.isArray(players)) return series;
  const byEdge = (near === 1 ? players.toReversed() : players).map(Object);
  const identity = byEdge.map(({ name, level }) => [name, level]);
  return { ...series, id: `m-${digest(JSON.stringify([identity, Object(series).bestOf]))}` };
}

function fromFormat2(old: Fields): Fields {
  const { resigned, copyOf = null } = old;
  return {
    ...old,
    format: RECORD_FORMAT,
    players: participantsOf(old),
    forfeit: resigned === null ? null : { cause: 'resigned', loser: resigned },
    match: matchOf(old),
    copyOf,
  };
}

export function upgradeRecord(value: unknown): unknown {
  const fields: Fields = Object(value);
  if (fields.format === 1) return fromFormat2(fromFormat1(fields));
  return fields.format === 2 ? fromFormat2(fields) : value;
}

/** Format 1 kept nothing of what had been sent, and neither format kept whether I had taken my seat. */
export function withLinkHistory(record: GameRecord): GameRecord {
  const friend = friendIn(record);
  const played = friend && (friend.knows === 0 || friend.mySeat === 'assumed') && checkGame(record);
  if (!played || !played.ok) return record;
  const { steps, over } = played.value;
  const known = over || record.forfeit ? allSent(record) : 1;
  const theirs = steps.filter(({ player }) => player === friend.player).length;
  return withFriend(record, {
    knows: friend.knows || (theirs > 0 ? known : 0),
    mySeat: friend.mySeat === 'assumed' && theirs < steps.length ? 'taken' : friend.mySeat,
  });
}
