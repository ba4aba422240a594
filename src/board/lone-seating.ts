import { t } from 'words:coach';
import { forBoth, type Player } from '../game/player';
import type { Seating } from './table-options';

/** One person, at the near edge, and an opponent who is nobody in particular. */
export const loneSeating = (you: Player): Seating => ({
  voice: { names: forBoth((player) => t(player === you ? 'you' : 'exercise.opponent')), you },
  emblems: forBoth((player) => (player === you ? 'sun' : 'moon')),
  sun: you,
  near: you,
});
