import { t } from 'words:core';
import type { PitMarks } from '../../board/cell-views';
import { opponentOf } from '../../game/player';
import { canSwap, SWAP } from '../../game/timeline';
import { sentences } from '../../words/catalogue';
import { describeGame, type Caption, type Voice } from '../../words/game';
import { glanceAt } from '../../words/glance';
import type { GameInPlay } from './game-in-play.svelte';

/** What the table says now. Only a hint shows a pit's number, and then the board shows them too. */
export function captionOf(game: GameInPlay, voice: Voice): Caption {
  const { hint, playback, record, mover } = game;
  if (hint) return { shown: hint === 'thinking' ? t('hint.looking') : hint.reason, to: mover };

  const forfeit = playback.busy ? null : record.forfeit;
  const spoken = describeGame(playback.timeline, forfeit, voice);
  const shown = forfeit ? '' : glanceAt(playback.timeline, voice);
  const aboutFar = game.reaction?.words;
  return {
    shown,
    aboutFar,
    spoken: sentences(spoken, aboutFar && `${voice.names[opponentOf(record.near)]}: ${aboutFar}`),
    to: canSwap(playback.timeline) ? mover : undefined,
  };
}

export const hintMarksOf = ({ hint }: GameInPlay): PitMarks =>
  hint && hint !== 'thinking' && hint.choice !== SWAP
    ? { [hint.choice]: { badge: { text: t('hint'), points: true }, spoken: t('hint.spoken') } }
    : {};
