<script lang="ts">
  import { LEVEL_WORDS, levelName } from '../../words/levels';
  import Choice from './Choice.svelte';

  let { level = $bindable() }: { level: number } = $props();
</script>

<Choice
  legend="Level {level}: {levelName(level)}"
  options={LEVEL_WORDS.map(({ name }, i) => [i + 1, String(i + 1), `${i + 1}: ${name}`])}
  value={level}
  onchange={(chosen) => (level = chosen)}
  note={LEVEL_WORDS[level - 1]!.line}
/>
