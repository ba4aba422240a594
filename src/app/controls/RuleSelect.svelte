<script lang="ts">
  import { t } from 'words:menu';
  import { SOWINGS, variantOf, variantWith, type Rule } from '../../game/variant';
  import Select from './Select.svelte';
  import Toggle from './Toggle.svelte';

  const { value, onchange }: { value: Rule; onchange: (rule: Rule) => void } = $props();
  const variant = $derived(variantOf(value));
  const LEFTOVERS = ['owner', 'finisher', 'uncounted'] as const;
  const leftovers = $derived(
    LEFTOVERS.find((each) => each !== 'owner' && variant.has(each)) ?? 'owner',
  );

  function chooseLeftovers(chosen: typeof leftovers) {
    const plain = variant.without('finisher', 'uncounted');
    onchange((chosen === 'owner' ? plain : plain.with(chosen)).name);
  }
</script>

<div class="row fill">
  <Select
    label={t('last-stone')}
    options={SOWINGS.map((sowing) => [sowing, t(`rule.${sowing}`)])}
    value={variant.sowing}
    onchange={(sowing) => onchange(variantWith(sowing, variant.options).name)}
  />
  <Select
    label={t('leftovers')}
    options={LEFTOVERS.map((each) => [each, t(`leftovers.${each}`)])}
    value={leftovers}
    onchange={chooseLeftovers}
  />
</div>
{#each ['play-on', 'majority'] as const as option (option)}
  <Toggle
    label={t(`ending.${option}`)}
    checked={variant.has(option)}
    onchange={(on) => onchange((on ? variant.with(option) : variant.without(option)).name)}
  />
{/each}
