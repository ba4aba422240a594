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
    /** Side by side, each on a row of its own, or as pictures in a grid. */
    look?: 'bar' | 'stacked' | 'tiles';
    /** Draws an option as more than its label. */
    children?: Snippet<[Value, string]>;
    /** After the options. */
    more?: Snippet;
  }

  const { legend, options, value, onchange, note, look = 'bar', children, more }: Props = $props();
  const id = $props.id();
</script>

<fieldset aria-describedby={note ? id : undefined}>
  <legend>{legend}</legend>
  <div class={look}>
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
    {@render more?.()}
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

  .bar,
  .stacked {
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

  :not(.tiles) > label:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--tile), 1fr));
    gap: 2px;
  }

  .tiles > :global(*) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    justify-items: center;
    gap: 2px;
    padding: 5px 4px;
    border-radius: var(--radius);
    font-size: 0.8125rem;
    line-height: 1.15;
  }

  .tiles input:checked {
    border: 3px solid var(--accent);
  }

  .tiles label:has(:checked) {
    font-weight: 700;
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
