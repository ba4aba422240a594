<script lang="ts">
  import { t } from 'words:menu';
  import { RULES, type Rule } from '../../game/variant';
  import Select from './Select.svelte';

  const { value, onchange }: { value: Rule; onchange: (rule: Rule) => void } = $props();
</script>

<Select
  label={t('last-stone')}
  options={RULES.map((rule) => [rule, t(`rule.${rule}`)])}
  {value}
  {onchange}
  note={t(`rule.${value}.line`)}
/>
