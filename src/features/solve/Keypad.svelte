<script lang="ts">
  import { t } from 'words:solve';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import RadioGroup from '../../app/controls/RadioGroup.svelte';
  import { PRESETS } from '../../game/rules';
  import type { Entry } from './entry.svelte';

  const { entry }: { entry: Entry } = $props();
  const { rule, pits } = $derived(entry.draft.rules);
  const preset = $derived(PRESETS.find(({ rules }) => rules.rule === rule && rules.pits === pits));
</script>

<div class="keypad">
  <RadioGroup
    legend={t('rules')}
    options={PRESETS.map((each) => [each, t(`preset.${each.id}`)])}
    value={preset}
    onchange={(chosen) => entry.setRules(chosen!.rules)}
  />
  <div class="keys" role="group" aria-label={t('keypad')} dir="ltr">
    {#each { length: 10 }, digit (digit)}
      <button class="button" onclick={() => entry.type(digit)}>{digit}</button>
    {/each}
    <button
      class="button"
      aria-label={t(entry.isAtStore ? 'next' : 'ten')}
      onclick={() => (entry.isAtStore ? entry.moveOn() : entry.addTen())}
    >
      {#if entry.isAtStore}<Icon path={icons.next} />{:else}10+{/if}
    </button>
    <button class="button" aria-label={t('erase')} onclick={() => entry.erase()}>
      <Icon path={icons.erase} />
    </button>
  </div>
</div>

<style>
  .keypad {
    display: grid;
    flex: 1;
    gap: 4px;
    min-width: 0;
  }

  /* The presets' names say what they are. */
  .keypad :global(legend) {
    position: absolute;
    scale: 0;
  }

  .keys {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 4px;
  }

  button {
    min-width: 0;
    padding: 0;
    /* Enlarged text stops where “10+” fills its key. */
    font-size: min(1em, 6vw);
    font-weight: 700;
    white-space: nowrap;
  }

  @media (orientation: landscape) and (min-width: 40rem) {
    .keys {
      grid-template-columns: repeat(12, minmax(2.2rem, 1fr));
    }
  }
</style>
