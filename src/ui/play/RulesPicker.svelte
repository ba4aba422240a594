<script lang="ts">
  import { untrack } from 'svelte';
  import { presetOf, PRESETS } from '../../game/rules';
  import type { Choices } from '../../state/new-game';
  import { stones } from '../../words/plural';
  import { RULE_WORDS } from '../../words/rules';
  import Choice from '../common/Choice.svelte';
  import Lazy from '../common/Lazy.svelte';

  const { choices, onchange }: { choices: Choices; onchange: (changes: Partial<Choices>) => void } =
    $props();
  const { rules, randomStart } = $derived(choices);

  const CUSTOM = 'Custom';
  const names = [...PRESETS.map(({ name }) => name), CUSTOM];

  let chosen = $state(
    untrack(() => {
      const preset = presetOf(rules);
      return preset?.randomStart === randomStart && !rules.pie ? preset.name : CUSTOM;
    }),
  );

  const summary = $derived(
    `Collect the most stones. ${rules.pits} pits of ${stones(rules.stones)}${randomStart ? ', dealt at random' : ''}. ${RULE_WORDS[rules.rule].line}`,
  );

  function choose(name: string) {
    chosen = name;
    const preset = PRESETS.find((candidate) => candidate.name === name);
    if (preset) onchange({ rules: preset.rules, randomStart: preset.randomStart });
  }
</script>

<Choice
  legend="Rules"
  options={names.map((name) => [name, name])}
  value={chosen}
  onchange={choose}
  note={chosen === CUSTOM ? undefined : summary}
/>
{#if chosen === CUSTOM}
  <Lazy load={() => import('./CustomRules.svelte')} props={{ choices, onchange }} />
{/if}
