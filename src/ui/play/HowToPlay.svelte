<script lang="ts">
  import type { Rules } from '../../game/rules';
  import { describeRules } from '../../words/rules';
  import MiniBoard from '../board/MiniBoard.svelte';
  import Dialog from '../common/Dialog.svelte';
  import { topicsFor } from './how-to-play';

  const { rules, onclose }: { rules: Rules; onclose: () => void } = $props();
</script>

<Dialog title="How to play" {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard needs it to scroll) -->
  <div class="stack" tabindex="0" role="document">
    <p class="note">
      This game: {describeRules(rules)}. In the pictures, your row is the lower one.
    </p>
    {#each topicsFor(rules) as { title, text, example } (title)}
      <section>
        <h3>{title}</h3>
        <p>{text}</p>
        {#if example}
          {const { before, after, pit } = $derived(example)}
          {const grown = $derived(
            [...after.cells.keys()].filter((cell) => after.cells[cell]! > before.cells[cell]!),
          )}
          <div class="example" aria-hidden="true">
            <MiniBoard cells={before.cells} marked={[pit]} />
            →
            <MiniBoard cells={after.cells} marked={grown} />
          </div>
        {/if}
      </section>
    {/each}
    <p class="note">
      Hold a pit, or point at it, to see where its last stone lands. Tap while stones are moving to
      skip ahead. The keys 1 to {rules.pits} play your pits.
    </p>
  </div>
  {#snippet footer()}
    <button class="button primary" data-initial-focus onclick={onclose}>Got it</button>
  {/snippet}
</Dialog>

<style>
  .example {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: 0.4rem;
    margin-top: 0.5rem;
  }
</style>
