<script lang="ts">
  import { t } from 'words:menu';
  import { LEFTOVERS, SOWINGS, variantOf, variantWith, type Rule } from '../../game/variant';
  import Select from './Select.svelte';
  import Toggle from './Toggle.svelte';

  const { value, onchange }: { value: Rule; onchange: (rule: Rule) => void } = $props();
  const variant = $derived(variantOf(value));
</script>

<Select
  label={t('last-stone')}
  options={SOWINGS.map((sowing) => [sowing, t(`rule.${sowing}`)])}
  value={variant.sowing}
  onchange={(sowing) => onchange(variantWith(sowing, variant.options).name)}
  note={t(`rule.${variant.sowing}.line`)}
/>
<Select
  label={t('leftovers')}
  options={(['owner', ...LEFTOVERS] as const).map((each) => [each, t(`leftovers.${each}`)])}
  value={variant.chosen(LEFTOVERS) ?? 'owner'}
  onchange={(each) => onchange(variant.choosing(LEFTOVERS, each === 'owner' ? null : each).name)}
/>
{#each ['play-on', 'majority'] as const as option (option)}
  <Toggle
    label={t(`ending.${option}`)}
    checked={variant.has(option)}
    onchange={(on) => onchange(variant.choosing([option], on ? option : null).name)}
  />
{/each}
