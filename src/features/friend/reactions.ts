import * as icons from '../../app/controls/icons';
import type { Reaction } from '../../game/live-message';

export const REACTION_ICONS: Record<Reaction, string> = {
  wave: icons.wave,
  'well-played': icons.star,
  oops: icons.gasp,
  thanks: icons.heart,
  'good-game': icons.smile,
};
