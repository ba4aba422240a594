import { sameStart } from './arrival';
import { lastTurnAgainst, queryFor } from './correspondence';
import { parseLink, type Address, type Link } from './link';
import { whoLeads } from './merge';
import type { Directory } from './people';
import { opponentOf, type Player } from './player';
import { friendIn, timelineOf, withFriend, type Game, type GameRecord } from './record';
import { playerToMove } from './timeline';

/* What passes through the relay: a word, if there is one, and the link that the friend would be sent. */

export const REACTIONS = ['wave', 'well-played', 'oops', 'thanks', 'good-game'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** `bye` is said on going back to links. */
export type Word = Reaction | 'bye';

export interface LiveMessage {
  readonly link: Link & { readonly id: string; readonly to: Address };
  readonly word: Word | undefined;
}

/** The game without a turn of mine that is only begun, and may yet be taken back. */
export function settled(record: GameRecord): GameRecord {
  const { player } = friendIn(record)!;
  const timeline = timelineOf(record);
  if (record.forfeit || timeline.over || playerToMove(timeline) === player) return record;
  const moves = record.moves.slice(0, actedIn(record, player));
  return moves === record.moves ? record : { ...record, moves };
}

export const writeMessage = (record: GameRecord, people: Directory, word?: Word): string =>
  `${word ?? ''}?${queryFor(withFriend(settled(record), { live: null }), 'friend', people)}`;

export function readMessage(text: string): LiveMessage | null {
  const at = text.indexOf('?');
  const read = parseLink(text.slice(at + 1));
  const { id, to } = read.ok ? read.value : { id: null, to: undefined };
  if (!read.ok || id === null || to?.sent !== null) return null;
  const word = [...REACTIONS, 'bye' as const].find((each) => each === text.slice(0, at));
  return { link: { ...read.value, id, to }, word };
}

/** How many of a game's moves lead up to a player's last. */
export const actedIn = (game: Game, player: Player): number =>
  game.moves.length - lastTurnAgainst(game, player);

/** Two messages of mine with one mark tell the friend the same: whom I play, what I did, and whether I have seen the end. */
export function markOf(game: Game & { id: string }, me: Player, friendTag: string | null): string {
  const end = game.forfeit?.loser ?? timelineOf(game).over;
  return [game.id, friendTag, game.moves.slice(0, actedIn(game, me)), end].join(' ');
}

/**
 * - `news` is from the friend, and may be taken in.
 * - `echo` is my own, and `rival` is from somebody else who would have my side.
 * - `stranger` would have the friend's side, and `taken` says that the friend plays somebody else.
 * - `elsewhere` has moves of mine that were not made on this device. Nobody else may make them for me.
 */
export type Verdict = 'news' | 'echo' | 'rival' | 'stranger' | 'taken' | 'elsewhere' | 'refused';

export function judgeMessage({ link }: LiveMessage, record: GameRecord): Verdict {
  const friend = friendIn(record)!;
  const me = opponentOf(friend.player);
  const { side, tags } = link.to;
  if (!sameStart(link, record)) return 'refused';
  const isForMe = side === me;
  if (isForMe && friend.tag !== null && tags[friend.player] !== friend.tag) return 'stranger';
  if (tags[me] !== null && tags[me] !== friend.myTag) return isForMe ? 'taken' : 'rival';

  const lead = whoLeads(null, record, link);
  if (lead === 'fork') return 'refused';
  const added = timelineOf(link).steps.slice(record.moves.length);
  const actsForMe = added.some(({ player }) => player === me) || link.forfeit?.loser === me;
  if (lead === 'theirs' && actsForMe) return 'elsewhere';
  if (!isForMe) return 'echo';
  return link.forfeit?.cause === 'time' ? 'refused' : 'news';
}
