<script lang="ts" module>
  export interface FaceOption<Value> {
    value: Value;
    emblem: EmblemName;
    label: string;
  }

  export const optionFor = (person: Person): FaceOption<PersonId> => ({
    value: person.id,
    emblem: person.face,
    label: callPerson(person),
  });
</script>

<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import type { Person } from '../game/people';
  import type { PersonId } from '../game/player';
  import { callPerson } from '../words/game';
  import Emblem, { type EmblemName } from './Emblem.svelte';

  interface Props {
    legend: string;
    options: readonly FaceOption<Value>[];
    value: Value;
    onchange: (value: Value) => void;
    /** Leaves the labels to a screen reader. */
    bare?: boolean;
    /** After the faces. */
    children?: Snippet;
  }

  const { legend, options, value, onchange, bare = false, children }: Props = $props();
  const id = $props.id();
</script>

<fieldset>
  <legend>{legend}</legend>
  <div class={{ bare }}>
    {#each options as option (option.value)}
      <label>
        <input
          type="radio"
          name={id}
          checked={option.value === value}
          onchange={() => onchange(option.value)}
        />
        <Emblem name={option.emblem} />
        <bdi class={{ 'visually-hidden': bare }}>{option.label}</bdi>
      </label>
    {/each}
    {@render children?.()}
  </div>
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
    --emblem: 44px;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.6rem, 1fr));
    gap: 2px;
  }

  .bare {
    grid-template-columns: repeat(auto-fill, minmax(54px, 1fr));
  }

  label,
  div > :global(button) {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    justify-items: center;
    gap: 2px;
    padding: 5px 2px;
    font-size: 0.8125rem;
    line-height: 1.15;
    text-align: center;
  }

  bdi {
    max-width: 100%;
    max-height: 2.4em;
    overflow: hidden;
    overflow-wrap: normal;
    text-overflow: ellipsis;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: var(--radius);
    background: none;
    appearance: none;
    cursor: pointer;
  }

  input:checked {
    border: 3px solid var(--accent);
  }

  label:has(:checked) {
    font-weight: 700;
  }
</style>
