import type { Snippet } from 'svelte';
import type { Player } from '../../game/player';
import type { Caption, Voice } from '../../words/game';
import type { Step } from './controls';

/** An icon, its label and what it does. */
export type MenuEntry = [icon: string, label: string, run: () => void];

/** What a game with a friend or a clock adds to the plain table. Both are loaded on demand. */
export interface Additions {
  steps?: readonly Step[];
  /** Stands for the step `own`, and face to face at the far end too. `share` opens the ways to share the game. */
  own?: Snippet<[{ player: Player; share: () => void }]>;
  caption?(plain: Caption, voice: Voice): Caption;
  /** In the caption's place. */
  field?: Snippet;
  /** Under the near player. */
  tools?: Snippet;
  menu?: readonly MenuEntry[];
  live?: 'on' | 'off';
}
