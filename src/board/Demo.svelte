<script lang="ts">
  import { untrack } from 'svelte';
  import { getServices } from '../app/services';
  import { pause } from '../game/clock';
  import { rewind, type Timeline } from '../game/timeline';
  import Arrows from './Arrows.svelte';
  import { layBoard } from './layout';
  import { Playback } from './playback.svelte';
  import { sceneOfTimeline, type Scene } from './scene';
  import Stones from './Stones.svelte';
  import Wood from './Wood.svelte';

  interface Props {
    /** A game of one move. */
    example: Timeline;
    upright: boolean;
  }

  const { example, upright }: Props = $props();
  const { clock, preferences } = getServices();
  const playback = new Playback({ clock, preferences, cue() {} });
  const REST_MS = 1300;

  const { pit } = $derived(example.steps[0]!.move!);
  const look = $derived({ counted: false, clockwise: preferences.values.clockwise });
  const layout = $derived(
    upright
      ? layBoard(120, 214, example.rules.pits, 0, look)
      : layBoard(220, 120, example.rules.pits, 0, look),
  );
  const before = $derived(rewind(example, 0));
  untrack(() => playback.show(before));

  $effect(() => {
    if (!preferences.motion) return;
    const played = example;
    let shown = true;
    async function loop() {
      while (shown) {
        playback.show(before);
        await pause(clock, REST_MS);
        if (shown) playback.show(played, 1);
        await playback.settled().then(() => pause(clock, REST_MS));
      }
    }
    void untrack(loop);
    return () => {
      shown = false;
      playback.skip();
    };
  });
</script>

{#snippet board(scene: Scene, ms: number, isStart: boolean)}
  {const { bowl } = $derived(layout.cells[pit]!)}
  <div
    class="board"
    style:width="{layout.width}px"
    style:height="{layout.height}px"
    style:font-size="{layout.pitch}px"
  >
    <Wood {layout} />
    <Arrows {layout} sun={0} mover={0} />
    {#if isStart}
      <i
        style:left="{bowl.x}px"
        style:top="{bowl.y}px"
        style:width="{bowl.width}px"
        style:height="{bowl.height}px"
      ></i>
    {/if}
    <Stones {scene} {layout} {ms} />
  </div>
{/snippet}

<!-- A picture only: the words beside it say what it shows. Without motion, it is before and after. -->
<div class={['demo', { upright }]} aria-hidden="true" dir="ltr">
  {#if preferences.motion}
    {@render board(
      playback.scene,
      playback.ms,
      !playback.busy && playback.timeline.steps.length === 0,
    )}
  {:else}
    {@render board(sceneOfTimeline(before), 0, true)}
    {upright ? '→' : '↓'}
    {@render board(sceneOfTimeline(example), 0, false)}
  {/if}
</div>

<style>
  .demo {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px;
  }

  .demo:not(.upright) {
    flex-direction: column;
  }

  .board {
    position: relative;
    border-radius: 0.5em;
    forced-color-adjust: none;
  }

  i {
    position: absolute;
    translate: -50% -50%;
    border-radius: 999px;
    outline: 3px solid #ffe27a;
    background: #ffe27a55;
  }
</style>
