import { isByLink } from '../../game/record';
import type { GameInPlay } from './game-in-play.svelte';
import { type MoveAid, type Step, canUse } from './controls';

export type MenuItem =
  MoveAid | 'help' | 'share' | 'other-ways' | 'paste' | 'paste-reply' | 'review' | 'resign';

export function menuItemsOf(game: GameInPlay, steps: readonly Step[]): MenuItem[] {
  const { record, over, awaits } = game;
  const aids = (['hint', 'undo', 'redo'] as const).filter(
    (aid) => canUse(game, aid) && !steps.includes(aid),
  );
  const rest: (MenuItem | false | undefined)[] = [
    awaits === 'friend' && 'paste-reply',
    'help',
    awaits === 'send' || awaits === 'friend' ? 'other-ways' : 'share',
    awaits !== 'friend' && isByLink(record) && 'paste',
    record.moves !== '' && (over || !record.unaided) && 'review',
    !over && 'resign',
  ];
  return [...aids, ...rest.filter((item) => !!item)];
}
