<script lang="ts">
  import { t } from 'words:menu';
  import { numbersIn } from '../../app/controls/RadioGroup.svelte';
  import RuleSelect from '../../app/controls/RuleSelect.svelte';
  import Select from '../../app/controls/Select.svelte';
  import Toggle from '../../app/controls/Toggle.svelte';
  import { PITS } from '../../game/position';
  import { STONES, type Rules } from '../../game/rules';
  import type { Setup } from '../../game/setup';

  const { setup, onchange }: { setup: Setup; onchange: (changes: Partial<Setup>) => void } =
    $props();
  const { rules, randomStart } = $derived(setup);
  const change = (changes: Partial<Rules>) => onchange({ rules: { ...rules, ...changes } });
</script>

<div class="row fill">
  <Select
    label={t('pits')}
    options={numbersIn(PITS)}
    value={rules.pits}
    onchange={(pits) => change({ pits })}
  />
  <Select
    label={t('stones')}
    options={numbersIn(STONES)}
    value={rules.stones}
    onchange={(stones) => change({ stones })}
  />
</div>
<RuleSelect value={rules.rule} onchange={(rule) => change({ rule })} />
<Toggle
  label={t('pie')}
  note={t('pie.line')}
  checked={rules.pie}
  onchange={(pie) => change({ pie })}
/>
<Toggle
  label={t('random-start')}
  note={t('random-start.line')}
  checked={randomStart}
  onchange={(checked) => onchange({ randomStart: checked })}
/>
