<script lang="ts" module>
  /** Every whole number in a range, as options. */
  export const numbersIn = ({ min, max }: { min: number; max: number }) =>
    Array.from({ length: max - min + 1 }, (_, i) => [min + i, String(min + i)] as const);
</script>

<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';

  interface Props {
    legend: string;
    options: readonly (readonly [Value, label: string])[];
    value: Value;
    onchange: (value: Value) => void;
    note?: string;
    /** Puts each option on a row of its own. */
    stacked?: boolean;
    /** Draws an option as more than its label. */
    children?: Snippet<[Value, string]>;
  }

  const { legend, options, value, onchange, note, stacked, children }: Props = $props();
  const id = $props.id();
</script>

<fieldset aria-describedby={note ? id : undefined}>
  <legend>{legend}</legend>
  <div class={{ stacked }}>
    {#each options as [option, label] (option)}
      <label>
        <input
          type="radio"
          name={id}
          checked={option === value}
          onchange={() => onchange(option)}
        />
        {#if children}{@render children(option, label)}{:else}{label}{/if}
      </label>
    {/each}
  </div>
  {#if note}<p class="note" {id}>{note}</p>{/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 0.2rem;
    font-weight: 500;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--table);
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: 40px;
    padding: 0 min(0.45rem, 1.2vw);
    border-radius: calc(var(--radius) - 3px);
    font-size: clamp(0.8125rem, 4vw, 0.9375rem);
    font-weight: 500;
    text-align: center;
  }

  .stacked label {
    display: flex;
    flex-basis: 100%;
    gap: 10px;
    min-width: 0;
    padding: 4px 10px;
    text-align: start;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    background: none;
    appearance: none;
    cursor: pointer;
  }

  label:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);
  }

  p {
    margin-top: 0.25rem;
  }

  @media (forced-colors: active) {
    input:checked {
      border: 3px solid Highlight;
    }
  }
</style>
