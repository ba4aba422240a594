<script lang="ts">
  import { onDestroy } from 'svelte';
  import { t } from 'words:common';
  import Action from '../../app/controls/Action.svelte';
  import * as icons from '../../app/controls/icons';
  import { getServices } from '../../app/services';
  import { isShortcut } from '../../platform/screen';

  const { at, last, ongo }: { at: number; last: number; ongo: (at: number) => void } = $props();
  const { clock } = getServices();

  const HOLD_MS = 400;
  const REPEAT_MS = 130;
  let release = () => {};
  /** The click that ends a hold is no further step. */
  let repeated = false;

  function hold(by: number, wait = HOLD_MS) {
    release();
    repeated &&= wait !== HOLD_MS;
    release = clock.after(wait, () => {
      repeated = true;
      if (at + by < 0 || at + by > last) return;
      ongo(at + by);
      hold(by, REPEAT_MS);
    });
  }

  function tap(by: number) {
    if (!repeated) ongo(at + by);
    repeated = false;
  }

  function step(event: KeyboardEvent) {
    repeated = false;
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    // A slider or a radio group has its own use for these keys.
    if (to === undefined || !isShortcut(event) || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    if (to >= 0 && to <= last) ongo(to);
  }

  onDestroy(() => release());
</script>

<svelte:window onkeydown={step} onpointerup={() => release()} onpointercancel={() => release()} />

<!-- They point along the moves and the graph, which keep their direction. -->
<div dir="ltr">
  {#each [-1, 1] as by (by)}
    <span
      role="presentation"
      onpointerdown={({ button }) => button === 0 && hold(by)}
      onpointerleave={() => release()}
      oncontextmenu={(event) => event.preventDefault()}
    >
      <Action
        icon={by < 0 ? icons.back : icons.next}
        label={t(by < 0 ? 'back' : 'next')}
        disabled={at === (by < 0 ? 0 : last)}
        onclick={() => tap(by)}
      />
    </span>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: 2 1 auto;
    gap: inherit;
    max-width: 20rem;
  }

  span {
    display: contents;
    user-select: none;
    -webkit-user-select: none;
  }
</style>
