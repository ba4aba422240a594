<script lang="ts">
  import { t } from 'words:core';
  import { LEVELS } from '../../game/player';
  import RadioGroup, { numbersIn } from './RadioGroup.svelte';

  let { level = $bindable() }: { level: number } = $props();
  const named = (level: number) => ({ level, name: t('level.name', { level }) });
</script>

<RadioGroup
  legend={t('level.legend', named(level))}
  options={numbersIn(LEVELS).map(([each, label]) => [each, label, t('level.option', named(each))])}
  value={level}
  onchange={(chosen) => (level = chosen)}
  note={t('level.line', { level })}
/>
