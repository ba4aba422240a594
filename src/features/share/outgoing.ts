import { t } from 'words:share';
import { addressOf, type Route } from '../../app/router.svelte';
import type { Services } from '../../app/services';
import { queryFor } from '../../game/correspondence';
import type { Directory } from '../../game/people';
import { opponentOf } from '../../game/player';
import { friendIn, timelineOf, type GameRecord } from '../../game/record';
import { outcomeOf, playerToMove } from '../../game/timeline';
import { copy, share } from '../../platform/share';
import { describeRules } from '../../words/game';

export const urlOf = (route: Route): string =>
  location.origin + location.pathname + addressOf(route);

export const linkTo = (record: GameRecord, whom: 'friend' | 'me', people: Directory): string =>
  urlOf({ screen: 'open', query: queryFor(record, whom, people) });

/** Whether the next link of a game by link is mine, even if it seems to have been sent already. */
export function hasTurnToSend(record: GameRecord): boolean {
  const friend = friendIn(record);
  if (!friend || friend.visiting) return false;
  if (record.forfeit) return record.forfeit.loser !== friend.player;
  const timeline = timelineOf(record);
  if (!timeline.over) return playerToMove(timeline) === friend.player;
  return timeline.steps.at(-1)?.player === opponentOf(friend.player);
}

/** What goes with a link to the friend. It does not give the result away. */
export function sentenceFor(record: GameRecord): string {
  const { rules, forfeit } = record;
  const friend = friendIn(record)!;
  const timeline = timelineOf(record);
  if (forfeit && forfeit.loser !== friend.player) return t('sentence.resigned');
  if (outcomeOf(timeline, forfeit).winner !== null) return t('sentence.over');
  const hasAnswered = timeline.steps.some(({ player }) => player === friend.player);
  return hasAnswered || friend.mySeat !== 'host'
    ? t('sentence.turn')
    : t('sentence.invite', { rules: describeRules(rules) });
}

/** Offers the friend's link to the share sheet, or else copies it. */
export async function sendToFriend(
  record: GameRecord,
  { people, notices }: Pick<Services, 'people' | 'notices'>,
): Promise<'sent' | 'cancelled' | 'blocked'> {
  const link = linkTo(record, 'friend', people);
  const result = await share(link, sentenceFor(record));
  if (result !== 'refused') return result === 'shared' ? 'sent' : result;
  if (!(await copy(link))) return 'blocked';
  notices.pop(t('send.copied'));
  return 'sent';
}
