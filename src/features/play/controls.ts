import * as icons from '../../app/controls/icons';
import { canSwap } from '../../game/timeline';
import type { GameInPlay } from './game-in-play.svelte';

/** What can be done about the moves. Whichever have no room by the board are in the menu. */
export type MoveAid = 'undo' | 'redo' | 'hint';

/** What stands beside the near player. `own` is whatever a game with a friend or a clock puts there. */
export type Step = MoveAid | 'swap' | 'own';

export const AID_ICONS: Record<MoveAid, string> = {
  undo: icons.undo,
  redo: icons.redo,
  hint: icons.hint,
};

export const canUse = (game: GameInPlay, aid: MoveAid): boolean =>
  ({ undo: game.canUndo, redo: game.canRedo, hint: game.canHint })[aid];

export function use(game: GameInPlay, aid: MoveAid): void {
  if (aid === 'hint') game.askForHint();
  else game[aid]();
}

const isSwapOnOffer = (game: GameInPlay): boolean =>
  game.controller === 'here' && !game.playback.busy && canSwap(game.timeline);

/** At most two controls, so that with Home and Menu the table never has more than four. */
export function stepsOf(game: GameInPlay): Step[] {
  if (game.record.unaided) return isSwapOnOffer(game) ? ['swap'] : [];
  if (game.over) return game.canUndo ? ['undo'] : [];
  if (isSwapOnOffer(game)) return [game.canUndo ? 'undo' : 'hint', 'swap'];
  // Undo keeps its place, so that one tap too many on it does nothing else.
  return ['undo', game.canRedo && game.justChanged ? 'redo' : 'hint'];
}
