<script lang="ts">
  import { t } from 'words:menu';
  import Dialog from '../../app/controls/Dialog.svelte';
  import MiniBoard from '../../board/MiniBoard.svelte';
  import type { Game } from '../../game/record';
  import { variantOf, type Move } from '../../game/variant';
  import { sentences } from '../../words/catalogue';
  import { describeRules } from '../../words/game';

  const { game, onclose }: { game: Game; onclose: () => void } = $props();
  const { rule, pie, pits } = $derived(game.rules);
  const variant = $derived(variantOf(rule));

  /** Played by the real rules on a small board, so that a picture cannot be wrong. */
  const play = (cells: number[], pit: number) => variant.move({ cells, turn: 0 }, pit);
  const lastStone = $derived(
    variant.traits.relays ? [2, 1, 2, 1, 0, 0, 2, 2, 1, 0] : [2, 1, 0, 1, 0, 1, 5, 2, 1, 0],
  );
  const topics: [title: string, text: string, example: Move][] = $derived([
    [t('help.sow'), t('help.sow.text'), play([3, 3, 4, 3, 0, 3, 0, 3, 3, 0], 2)],
    [t('help.again'), t('help.again.text'), play([3, 3, 3, 3, 0, 3, 3, 3, 3, 0], 1)],
    [t(`rule.${rule}`), t(`rule.${rule}.line`), play(lastStone, 0)],
    [t('help.win'), t('help.win.text'), play([0, 0, 0, 1, 13, 2, 0, 1, 0, 7], 3)],
  ]);
</script>

<Dialog title={t('how-to-play')} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard needs it to scroll) -->
  <div class="stack" tabindex="0" role="document">
    <p class="note">{t('help.intro', { rules: describeRules(game.rules) })}</p>
    {#each topics as [title, text, { before, after, pit }] (title)}
      <section>
        <h3>{title}</h3>
        <p>{text}</p>
        <div class="example" aria-hidden="true">
          <MiniBoard cells={before.cells} marked={[pit]} />
          →
          <MiniBoard
            cells={after.cells}
            marked={after.cells.flatMap((count, cell) => (count > before.cells[cell]! ? cell : []))}
          />
        </div>
      </section>
    {/each}
    {#if pie}
      <section>
        <h3>{t('pie')}</h3>
        <p>{sentences(t('pie.line'), t('help.pie'))}</p>
      </section>
    {/if}
    <p class="note">{t('help.controls', { pits })}</p>
  </div>
  {#snippet footer()}
    <button class="button primary" data-initial-focus onclick={onclose}>{t('help.got-it')}</button>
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
