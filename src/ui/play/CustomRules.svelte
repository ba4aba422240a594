<script lang="ts">
  import { PITS, STONES, type Rules } from '../../game/rules';
  import type { Choices } from '../../state/new-game';
  import { PIE_LINE } from '../../words/rules';
  import RangeSelect from '../common/RangeSelect.svelte';
  import RuleSelect from '../common/RuleSelect.svelte';
  import Toggle from '../common/Toggle.svelte';

  const { choices, onchange }: { choices: Choices; onchange: (changes: Partial<Choices>) => void } =
    $props();
  const { rules, randomStart } = $derived(choices);
  const change = (changes: Partial<Rules>) => onchange({ rules: { ...rules, ...changes } });
</script>

<div class="row fill">
  <RangeSelect
    label="Pits a side"
    range={PITS}
    value={rules.pits}
    onchange={(pits) => change({ pits })}
  />
  <RangeSelect
    label="Stones a pit"
    range={STONES}
    value={rules.stones}
    onchange={(stones) => change({ stones })}
  />
</div>
<RuleSelect value={rules.rule} onchange={(rule) => change({ rule })} />
<Toggle label="Pie rule" note={PIE_LINE} checked={rules.pie} onchange={(pie) => change({ pie })} />
<Toggle
  label="Random start"
  note="The stones are dealt at random, the same for both sides."
  checked={randomStart}
  onchange={(checked) => onchange({ randomStart: checked })}
/>
