<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { t } from 'words:review';
  import Action from '../../app/controls/Action.svelte';
  import * as icons from '../../app/controls/icons';
  import { getServices } from '../../app/services';
  import SwapButton from '../../board/SwapButton.svelte';
  import type { Seating } from '../../board/table-options';
  import Table from '../../board/Table.svelte';
  import TableTitle from '../../board/TableTitle.svelte';
  import { canSwap, SWAP } from '../../game/timeline';
  import { Card } from './card.svelte';
  import type { Moment } from './moments';

  interface Props {
    moment: Moment;
    seating: Seating;
    back: Snippet;
    menu: Snippet;
    /** Goes before the card's own button, and after it. `isTold` says that the card has no more to show. */
    earlier: Snippet;
    later: Snippet<[isTold: boolean]>;
  }

  const { moment, seating, back, menu, earlier, later }: Props = $props();
  const services = getServices();
  const card = $derived.by(
    () => (void moment, untrack(() => new Card(services, moment, seating.voice))),
  );
  $effect(() => {
    const shown = card;
    return () => (shown.stop(), shown.playback.skip());
  });
  const isShowing = $derived(card.stand.startsWith('showing'));
</script>

{#snippet title()}<TableTitle title={t(`moment.${moment.kind}`)} />{/snippet}

{#snippet swap()}
  <SwapButton {seating} player={moment.player} onclick={() => card.choose(SWAP)} />
{/snippet}

{#snippet tools()}
  {@render earlier()}
  {#if moment.kind !== 'clean'}
    <Action
      icon={isShowing ? icons.check : icons.start}
      label={t(isShowing ? 'again.skip' : 'card.show')}
      onclick={() => (isShowing ? card.skip() : card.show())}
    />
  {/if}
  {@render later(card.stand === 'told')}
{/snippet}

<Table
  playback={card.playback}
  seating={{ ...seating, speaker: moment.player }}
  board={{ numbered: false, marks: card.marks, onplay: (pit, seat) => card.choose(pit, seat) }}
  caption={card.caption}
  slots={{
    back,
    title,
    menu,
    steps: card.isAsking && canSwap(moment.before) ? swap : undefined,
    tools,
  }}
/>
