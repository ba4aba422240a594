<script lang="ts">
  import { RULES, type Rule } from '../../game/rules';
  import { RULE_WORDS } from '../../words/rules';
  import Select from './Select.svelte';

  const { value, onchange }: { value: Rule; onchange: (rule: Rule) => void } = $props();
</script>

<Select
  label="Last stone"
  options={RULES.map((rule) => [rule, RULE_WORDS[rule].name])}
  {value}
  {onchange}
  note={RULE_WORDS[value].line}
/>
