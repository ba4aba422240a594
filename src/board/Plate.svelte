<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from 'words:core';
  import { scoreOf } from '../game/match';
  import type { Player } from '../game/player';
  import { about, withHalves, type Caption } from '../words/game';
  import Emblem from './Emblem.svelte';
  import type { Seating } from './table-options';

  interface Props {
    seating: Seating;
    player: Player;
    isToMove: boolean;
    /** What is said under the name. */
    caption: Caption;
    /** Whether a screen reader hears the caption from this plate. */
    announces: boolean;
    /** Hides the caption while it lasts. */
    refusal?: Caption;
    /** Stands in the caption's place. */
    field?: Snippet;
  }

  /** A line of more letters than this needs the name's room too. */
  const SHORT_LINE = 44;

  const { seating, player, isToMove, caption, announces, refusal, field }: Props = $props();
  const { voice, emblems, sun, match } = $derived(seating);
  const shown = $derived(refusal?.shown ?? (field ? '' : caption.shown));
</script>

{#snippet line(words: Caption, role: 'status' | 'alert', isInView: boolean)}
  {const spoken = $derived(words.spoken ?? words.shown)}
  {const isSame = $derived(isInView && spoken === words.shown)}
  <p class={isSame ? 'line' : 'visually-hidden'} {role}>{spoken}</p>
  {#if isInView && !isSame}<p class="line" aria-hidden="true">{words.shown}</p>{/if}
{/snippet}

<div class={['plate', { isToMove, sun: player === sun }]}>
  <span class="face"><Emblem name={emblems[player]} mood={seating.mood} /></span>
  <div class={['words', { long: shown.length > SHORT_LINE, refusal, hasField: field }]}>
    <p class="name">
      <bdi>{isToMove ? t('plate.turn', about(voice, player)) : voice.names[player]}</bdi>
      {#if match}
        {const count = $derived(scoreOf(match)[player])}
        {const dots = $derived(match.points ? 0 : Math.ceil((match.bestOf ?? 0) / 2))}
        <b class={{ sum: !dots }} role="img" aria-label={t('plate.score', { count })}>
          {#each { length: dots }, game (game)}
            <i class={{ won: game < count }}></i>
          {:else}
            {withHalves(count)}
          {/each}
        </b>
      {/if}
    </p>
    {#if field}<div hidden={!!refusal}>{@render field()}</div>{/if}
    {#if announces}
      <div class="caption">{@render line(caption, 'status', !refusal && !field)}</div>
    {:else if shown && !refusal}
      <p class="line" aria-hidden="true">{shown}</p>
    {/if}
    {#key refusal}{#if refusal}{@render line(refusal, 'alert', true)}{/if}{/key}
  </div>
</div>

<style>
  /* The table sets which way a plate runs, so that its face stays by the player's own pits. */
  .plate {
    --own: var(--moon);
    display: flex;
    flex-direction: var(--flow, row);
    align-items: center;
    gap: 6px;
    min-width: 0;
    height: 100%;
    text-align: var(--align, left);
  }

  .sun {
    --own: var(--sun);
  }

  /* The mover's face is larger and in a heavy ring, as their arrow on the board is heavy. */
  .face {
    --emblem: calc(var(--face) - 12px);
    flex: none;
    margin: 6px;
    border-radius: 50%;
    box-shadow:
      0 0 0 1.5px var(--chalk),
      0 0 0 3.5px var(--own);
    forced-color-adjust: none;
    scale: 0.88;
    transition: scale 0.2s;
  }

  .isToMove .face {
    box-shadow:
      0 0 0 2px var(--chalk),
      0 0 0 6px var(--own),
      0 0 0 7px var(--chalk);
    scale: 1;
  }

  .words {
    min-width: 0;
    line-height: 1.2;
  }

  .name {
    display: flex;
    flex-direction: var(--flow, row);
    align-items: center;
    gap: 0.45em;
    color: var(--muted);
    font-size: clamp(0.9375rem, 2vmax, 1.1875rem);
    font-weight: 600;
    white-space: nowrap;
  }

  .isToMove .name {
    color: var(--text);
    font-weight: 700;
  }

  bdi {
    min-width: 0;
    overflow: hidden;
    line-height: 1.3;
    text-overflow: ellipsis;
  }

  .line {
    color: var(--muted);
    font-size: clamp(0.8125rem, 1.65vmax, 1rem);
  }

  :global([dir='rtl']) .line {
    direction: rtl;
  }

  .long .line {
    color: var(--text);
  }

  .refusal .line {
    color: var(--bad);
    font-weight: 600;
  }

  @media (max-width: 30rem), (max-height: 30rem) {
    /* Words that outgrow the bar rise over the board's edge, and so never move the board. */
    .long {
      display: grid;
      align-content: center;
      align-self: var(--anchor, end);
      min-height: 100%;
      padding: 2px 6px;
      border-radius: var(--radius);
      background: var(--surface);
      line-height: 1.15;
      pointer-events: none;
    }

    .long .name {
      position: absolute;
      scale: 0;
    }
  }

  @media (max-height: 30rem) {
    .hasField {
      display: flex;
      flex-direction: var(--flow, row);
      align-items: center;
      gap: 0.6rem;
    }
  }

  @media (max-width: 25rem) {
    :global(.table:not(.hasTools)) .face:has(+ .long) {
      display: none;
    }
  }

  b {
    display: flex;
    flex: none;
    gap: 3px;
  }

  .sum {
    padding-inline: 0.5em;
    border-radius: 1em;
    background: var(--raised);
    color: var(--text);
    font-size: 0.85em;
  }

  i {
    width: 0.6em;
    height: 0.6em;
    border: 1.5px solid;
    border-radius: 50%;
  }

  .won {
    border-width: 0.3em;
    background: currentColor;
  }
</style>
