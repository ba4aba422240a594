<script lang="ts" generics="Answer">
  import RadioGroup from '../../app/controls/RadioGroup.svelte';
  import Demo from '../../board/Demo.svelte';
  import type { Timeline } from '../../game/timeline';

  interface Props {
    question: string;
    answers: readonly (readonly [Answer, label: string])[];
    value: Answer;
    onchange: (answer: Answer) => void;
    /** What the chosen answer makes of one move, and a line to go under that. */
    example: Timeline;
    result?: string;
  }

  const { question, answers, value, onchange, example, result }: Props = $props();
  const moves = $derived(String([example.start.cells, example.position.cells]));
</script>

<div class="question">
  <RadioGroup legend={question} options={answers} {value} {onchange} look="stacked" />
  {#key moves}<Demo {example} upright={false} />{/key}
  {#if result}<p class="note">{result}</p>{/if}
</div>

<style>
  .question {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    padding-top: 0.85rem;
    border-top: 1px solid var(--raised);
  }

  p {
    text-align: center;
  }
</style>
