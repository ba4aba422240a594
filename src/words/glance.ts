import { t } from 'words:core';
import { opponentOf } from '../game/player';
import { stored } from '../game/position';
import { canSwap, playerToMove, type Timeline } from '../game/timeline';
import { about, describeRefusal, describeSweeps, lastTurnOf, passesHalf } from './game';
import type { Caption, Voice } from './game';

/* Words for a board that shows no pit numbers. It marks the pits that were played instead. */

/** The one thing most worth knowing of the last turn, if anything is. */
export function glanceAt(timeline: Timeline, voice: Voice): string {
  const { steps, over } = timeline;
  const last = steps.at(-1);
  if (!last) return over ? '' : t('told.starts', about(voice, playerToMove(timeline)));
  const mover = about(voice, last.player);
  if (!last.move) return t('told.swapped', mover);
  if (canSwap(timeline)) return t('told.may-swap', about(voice, opponentOf(last.player)));

  const [sweep] = describeSweeps(timeline, voice);
  if (sweep) return sweep;
  const moves = lastTurnOf(timeline);
  const { after, captured, again } = last.move;
  if (captured > 0) return t('glance.captured', { ...mover, count: captured });
  if (over) return '';
  if (again) return t('glance.again', mover);
  if (passesHalf(moves)) return t('told.over-half', mover);
  const { cells, turn } = moves[0]!.before;
  const count = stored(after.cells, turn) - stored(cells, turn);
  if (count > 0 && moves.some(({ relays }) => relays > 0))
    return t('glance.avalanche', { ...mover, count });
  return mover.you ? '' : t('glance.moved', { name: mover.name, again: moves.length > 1 });
}

/** A refusal that shows no pit's number. A screen reader still hears it. */
export function refusalAtAGlance(...refusal: Parameters<typeof describeRefusal>): Caption {
  const [{ code }] = refusal;
  const spoken = describeRefusal(...refusal);
  const isNumbered = code === 'empty-pit' || code === 'invalid-pit';
  return { shown: isNumbered ? t(`glance.${code}`) : spoken, spoken };
}
