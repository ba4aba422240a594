<script lang="ts">
  import { PITS, presetOf, PRESETS, STONES, type Rules } from '../../game/rules';
  import { stones } from '../../words/plural';
  import { PIE_LINE, RULE_WORDS } from '../../words/rules';
  import Choice from '../common/Choice.svelte';
  import RangeSelect from '../common/RangeSelect.svelte';
  import RuleSelect from '../common/RuleSelect.svelte';
  import Toggle from '../common/Toggle.svelte';

  let { rules = $bindable(), randomStart = $bindable() }: { rules: Rules; randomStart: boolean } =
    $props();

  const CUSTOM = 'Custom';
  const names = [...PRESETS.map(({ name }) => name), CUSTOM];

  const matching = presetOf(rules);
  let chosen = $state(matching?.randomStart === randomStart && !rules.pie ? matching.name : CUSTOM);

  const summary = $derived(
    `Collect the most stones. ${rules.pits} pits of ${stones(rules.stones)}${randomStart ? ', dealt at random' : ''}. ${RULE_WORDS[rules.rule].line}`,
  );

  function choose(name: string) {
    chosen = name;
    const preset = PRESETS.find((candidate) => candidate.name === name);
    if (preset) ({ rules, randomStart } = preset);
  }

  const change = (changes: Partial<Rules>) => (rules = { ...rules, ...changes });
</script>

<Choice
  legend="Rules"
  options={names.map((name) => [name, name])}
  value={chosen}
  onchange={choose}
  note={chosen === CUSTOM ? undefined : summary}
/>
{#if chosen === CUSTOM}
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
  <Toggle
    label="Pie rule"
    note={PIE_LINE}
    checked={rules.pie}
    onchange={(pie) => change({ pie })}
  />
  <Toggle
    label="Random start"
    note="The stones are dealt at random, the same for both sides."
    checked={randomStart}
    onchange={(checked) => (randomStart = checked)}
  />
{/if}
