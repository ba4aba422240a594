<script lang="ts">
  import { t } from 'words:review';
  import type { Player } from '../../game/player';
  import type { Game } from '../../game/record';
  import type { Choice } from '../../game/timeline';
  import type { Voice } from '../../words/game';
  import MoveVerdict from './MoveVerdict.svelte';
  import type { Review } from './review.svelte';
  import ReviewGraph from './ReviewGraph.svelte';
  import ReviewProgress from './ReviewProgress.svelte';
  import ReviewSummary from './ReviewSummary.svelte';

  interface Props {
    review: Review;
    game: Game;
    voice: Voice;
    /** How far into the game the board is, or where it left the game if it has `strayed`. */
    at: number;
    strayed: boolean;
    ongo: (at: number) => void;
    /** Shows a line in place of the last move. */
    onwatch: (line: readonly Choice[]) => void;
    onretry: (player: Player) => void;
  }

  const { review, game, voice, at, strayed, ongo, onwatch, onretry }: Props = $props();
</script>

<ReviewGraph {review} {voice} near={game.near} {at} {ongo} />
{#if review.status !== 'done'}<ReviewProgress {review} />{/if}
<MoveVerdict {review} {voice} {at} {onwatch} />
{#if strayed}<button class="button small" onclick={() => ongo(at)}>
    {t('review.return')}
  </button>{/if}
<ReviewSummary {review} {game} {voice} {ongo} {onretry} />
