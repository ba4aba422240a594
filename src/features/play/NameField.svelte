<script lang="ts">
  import { getServices } from '../../app/services';
  import { OwnName } from '../people';
  import type { GameInPlay } from './game-in-play.svelte';
  import { personHere } from './person-here';

  /** Where somebody who was invited may give their name, beside their face. */
  const { game }: { game: GameInPlay } = $props();
  const { people } = getServices();
  const me = $derived(personHere(game, people));
</script>

{#if me}<OwnName id={me.id} compact />{/if}
