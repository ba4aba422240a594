<script lang="ts">
  import Select from './Select.svelte';

  interface Props {
    label: string;
    range: { min: number; max: number };
    value: number;
    onchange: (value: number) => void;
  }

  const { label, range, value, onchange }: Props = $props();
  const numbers = $derived(
    Array.from({ length: range.max - range.min + 1 }, (_, i) => range.min + i),
  );
</script>

<Select {label} options={numbers.map((number) => [number, String(number)])} {value} {onchange} />
