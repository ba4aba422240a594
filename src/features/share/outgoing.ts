import { t } from 'words:share';
import { addressOf, type Route } from '../../app/router.svelte';
import { queryFor } from '../../game/correspondence';
import { timelineOf, type GameRecord } from '../../game/record';
import { outcomeOf, playerToMove } from '../../game/timeline';
import { describeRules } from '../../words/game';

export const urlOf = (route: Route): string =>
  location.origin + location.pathname + addressOf(route);

export const linkTo = (record: GameRecord, whom: 'friend' | 'me'): string =>
  urlOf({ screen: 'open', query: queryFor(record, whom) });

/** Whether the next link of a game by link is mine, even if it seems to have been sent already. */
export function hasTurnToSend(record: GameRecord): boolean {
  const { remote, near, resigned } = record;
  if (!remote) return false;
  if (resigned !== null) return resigned === near;
  const timeline = timelineOf(record);
  return timeline.over ? timeline.steps.at(-1)?.player === near : playerToMove(timeline) !== near;
}

/** What goes with a link to the friend. It does not give the result away. */
export function sentenceFor(record: GameRecord): string {
  const { rules, near, resigned } = record;
  const timeline = timelineOf(record);
  if (resigned === near) return t('sentence.resigned');
  if (outcomeOf(timeline, resigned).winner !== null) return t('sentence.over');
  const hasAnswered = timeline.steps.some(({ player }) => player !== near);
  return hasAnswered || record.invited
    ? t('sentence.turn')
    : t('sentence.invite', { rules: describeRules(rules) });
}
