<script lang="ts" generics="Value extends string | number">
  import '../fields.css';

  interface Props {
    label: string;
    options: readonly (readonly [Value, string])[];
    value: Value;
    onchange: (value: Value) => void;
    note?: string;
  }

  const { label, options, value, onchange, note }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{label}</label>
  <select
    {id}
    aria-describedby={note ? `${id}-note` : undefined}
    onchange={(event) => onchange(options[event.currentTarget.selectedIndex]![0])}
  >
    {#each options as [option, text] (option)}
      <option value={option} selected={option === value}>{text}</option>
    {/each}
  </select>
  {#if note}<p class="note" id="{id}-note">{note}</p>{/if}
</div>
