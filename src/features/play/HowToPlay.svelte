<script lang="ts">
  import { t } from 'words:menu';
  import Dialog from '../../app/controls/Dialog.svelte';
  import Demo from '../../board/Demo.svelte';
  import type { Game } from '../../game/record';
  import type { Timeline } from '../../game/timeline';
  import { variantOf } from '../../game/variant';
  import { sentences } from '../../words/catalogue';
  import { describeRules } from '../../words/game';
  import { examplesOf } from '../../game/examples';

  const { game, onclose }: { game: Game; onclose: () => void } = $props();
  const { rule, pie, pits } = $derived(game.rules);
  const { clientWidth = 0, clientHeight = 0 } = document.querySelector('[data-board]') ?? {};

  const topics = $derived.by(() => {
    const variant = variantOf(rule);
    const { sowing, traits } = variant;
    const examples = examplesOf(variant);
    const capture = traits.turkish ? 'capture-opposite' : sowing;
    const ending = { playsOn: traits.playsOn, leftovers: traits.leftovers + 1 };
    const all: ([title: string, text: string, example: Timeline] | false)[] = [
      [
        t('help.sow'),
        sentences(t('help.sow.text'), traits.turkish && t('help.sow.mangala')),
        examples.sow,
      ],
      [t('help.again'), t('help.again.text'), examples.again],
      traits.turkish && [t('help.even'), t('help.even.text'), examples.evenPit],
      [
        t(`rule.${capture}`),
        t(`rule.${capture}.line`),
        traits.relays ? examples.relay : examples.capture,
      ],
      [
        t('help.win'),
        sentences(t('help.ends', ending), t('help.leftovers', ending), t('help.win.text')),
        examples.leftovers,
      ],
      variant.has('majority') && [t('help.majority'), t('help.majority.text'), examples.overHalf],
    ];
    return all.filter((topic) => topic !== false);
  });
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
