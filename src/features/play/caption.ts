import { t } from 'words:core';
import type { PitMarks } from '../../board/cell-views';
import type { Directory } from '../../game/people';
import { opponentOf } from '../../game/player';
import { nameIn } from '../../game/record';
import { canSwap, SWAP } from '../../game/timeline';
import { sentences } from '../../words/catalogue';
import {
  about,
  describeGame,
  describeRules,
  describeSetup,
  type Caption,
  type Voice,
} from '../../words/game';
import { glanceAt } from '../../words/glance';
import type { GameInPlay } from './game-in-play.svelte';

/** What the table says now. Only a hint shows a pit's number, and then the board shows them too. */
export function captionOf(game: GameInPlay, voice: Voice, people: Directory): Caption {
  const { hint, playback, record, mover } = game;
  if (hint) return { shown: hint === 'thinking' ? t('hint.looking') : hint.reason, to: mover };

  const forfeit = playback.busy ? null : record.forfeit;
  const spoken = describeGame(playback.timeline, forfeit, voice);
  const shown = forfeit ? '' : glanceAt(playback.timeline, voice);
  if (game.greeting) {
    const friend = opponentOf(mover);
    const rules = describeSetup(record.rules);
    const named = nameIn(record, friend, people) !== null;
    return {
      shown,
      aboutFar: t('glance.invites', { rules: describeRules(record.rules) }),
      spoken: sentences(t('told.invites', { ...about(voice, friend), named, rules }), spoken),
    };
  }
  if (game.controller === 'link' && !playback.busy) {
    const next = t(game.awaits === 'send' ? 'told.send' : 'told.sent');
    return { shown: next, spoken: sentences(spoken, next) };
  }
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
