<script lang="ts">
  import { t } from 'words:setup';
  import Select from '../../app/controls/Select.svelte';
  import Toggle from '../../app/controls/Toggle.svelte';
  import { TIME_CONTROLS } from '../../game/game-clock';
  import { describeTime, type Terms } from './terms.svelte';

  /** What a club asks of a game. It is folded away until somebody looks for it. */
  const { terms, isAtTable }: { terms: Terms; isAtTable: boolean } = $props();
</script>

<details>
  <summary>{t('match.rules')}</summary>
  <div class="stack">
    {#if isAtTable}
      <Select
        label={t('clock')}
        options={[
          [-1, t('clock.none')],
          ...TIME_CONTROLS.map((each, place) => [place, describeTime(each)] as const),
        ]}
        value={TIME_CONTROLS.findIndex((each) => each === terms.time)}
        onchange={(place) => (terms.time = TIME_CONTROLS[place] ?? null)}
      />
    {/if}
    <Toggle
      label={t('match.unaided')}
      checked={terms.unaided}
      onchange={(checked) => (terms.unaided = checked)}
    />
    {#if terms.bestOf}
      <Toggle
        label={t('match.points')}
        note={t('match.points.line')}
        checked={terms.points}
        onchange={(checked) => (terms.chosenPoints = checked)}
      />
    {/if}
  </div>
</details>

<style>
  summary {
    padding-block: 0.65rem;
    color: var(--accent);
    font-weight: 600;
    cursor: pointer;
  }
</style>
