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
  import RadioGroup from '../app/controls/RadioGroup.svelte';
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

  const { legend, options, value, onchange, bare = false, children: more }: Props = $props();
</script>

<div class={{ bare }}>
  <RadioGroup
    {legend}
    options={options.map((each) => [each.value, each.label])}
    {value}
    {onchange}
    look="tiles"
    {more}
  >
    {#snippet children(option, label)}
      <Emblem name={options.find((each) => each.value === option)!.emblem} />
      <bdi class={{ 'visually-hidden': bare }}>{label}</bdi>
    {/snippet}
  </RadioGroup>
</div>

<style>
  div {
    --emblem: 44px;
    --tile: 4.6rem;
    min-width: 0;
  }

  .bare {
    --tile: 54px;
  }

  bdi {
    max-width: 100%;
    max-height: 2.4em;
    overflow: hidden;
    overflow-wrap: normal;
    text-overflow: ellipsis;
  }
</style>
