<script lang="ts">
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import { getServices } from '../../app/services';
  import Emblem, { emblemsOf } from '../../board/Emblem.svelte';
  import { describeWaiting, type Waiting } from './waiting';

  const { waiting, onclick }: { waiting: Waiting; onclick: () => void } = $props();
  const { people } = getServices();
  const { title, state: standing, score } = $derived(describeWaiting(waiting, people));
</script>

<button class={['card', waiting.kind]} {onclick}>
  <Emblem name={emblemsOf(waiting.game.record, people)[waiting.other]} />
  <span>
    <b>{title}</b>
    <span class="note">{standing} · <span class="score">{score}</span></span>
  </span>
  <Icon path={icons.next} />
</button>

<style>
  button {
    --emblem: 40px;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    width: 100%;
    padding-block: 0.55rem;
    border-width: 2px;
    line-height: 1.3;
    text-align: start;
    cursor: pointer;
  }

  .move,
  .send {
    border-color: var(--sun);
  }

  b {
    display: block;
  }

  .score {
    white-space: nowrap;
  }
</style>
