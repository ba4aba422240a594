<script lang="ts">
  import { t } from 'words:menu';
  import Dialog from '../../app/controls/Dialog.svelte';
  import Demo from '../../board/Demo.svelte';
  import type { Game } from '../../game/record';
  import { begin, follow, type Timeline } from '../../game/timeline';
  import { variantOf } from '../../game/variant';
  import { sentences } from '../../words/catalogue';
  import { describeRules } from '../../words/game';

  const { game, onclose }: { game: Game; onclose: () => void } = $props();
  const { rule, pie, pits } = $derived(game.rules);
  const variant = $derived(variantOf(rule));

  /** Played by the real rules on a small board, so that a picture cannot be wrong. */
  const play = (cells: number[], pit: number) =>
    follow(begin({ ...game.rules, pits: 4 }, { cells, turn: 0 }), [pit]);
  const { clientWidth = 0, clientHeight = 0 } = document.querySelector('[data-board]') ?? {};
  const lastStone = $derived(
    variant.traits.relays ? [2, 1, 2, 1, 0, 0, 2, 2, 1, 0] : [2, 1, 0, 1, 0, 1, 5, 2, 1, 0],
  );
  const topics: [title: string, text: string, example: Timeline][] = $derived([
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
    {#each topics as [title, text, example] (title)}
      <section>
        <div>
          <h3>{title}</h3>
          <p>{text}</p>
        </div>
        <Demo {example} upright={clientHeight > clientWidth} />
      </section>
    {/each}
    {#if pie}
      <section>
        <div>
          <h3>{t('pie')}</h3>
          <p>{sentences(t('pie.line'), t('help.pie'))}</p>
        </div>
      </section>
    {/if}
    <p class="note">{t('help.controls', { pits })}</p>
  </div>
  {#snippet footer()}
    <button class="button primary" data-initial-focus onclick={onclose}>{t('help.got-it')}</button>
  {/snippet}
</Dialog>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5rem 0.75rem;
  }

  section > div {
    flex: 1 1 8.5rem;
    min-width: 0;
  }
</style>
