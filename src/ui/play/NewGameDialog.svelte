<script lang="ts">
  import { DEFAULT_NAMES, nameLength } from '../../game/player';
  import { LIMITS } from '../../game/rules';
  import { setupFrom, type Choices } from '../../state/new-game';
  import Dialog from '../common/Dialog.svelte';
  import { getApp } from '../context';
  import RulesPicker from './RulesPicker.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { game, preferences, services } = getApp();
  const id = $props.id();

  const choices = $state<Choices>(structuredClone(preferences.values.newGame));
  const tooLong = $derived(choices.names.map((name) => nameLength(name.trim()) > LIMITS.name));

  function start(event: SubmitEvent) {
    event.preventDefault();
    if (tooLong.includes(true)) return;
    const newGame = $state.snapshot(choices);
    game.startGame(setupFrom(newGame, services.random));
    void preferences.change({ newGame });
    onclose();
  }
</script>

{#snippet nameField(label: string, index: 0 | 1)}
  <label class="field">
    {label}
    <input
      bind:value={choices.names[index]}
      placeholder={DEFAULT_NAMES[index]}
      aria-invalid={tooLong[index]}
      autocomplete="off"
      dir="auto"
    />
  </label>
{/snippet}

<Dialog title="New game" {onclose}>
  <form {id} class="stack" onsubmit={start}>
    <div class="row fill">
      {@render nameField('First player', 0)}
      {@render nameField('Second player', 1)}
    </div>
    {#if tooLong.includes(true)}
      <p class="problem" role="alert">A name has at most {LIMITS.name} characters.</p>
    {/if}
    <RulesPicker bind:rules={choices.rules} bind:randomStart={choices.randomStart} />
  </form>
  {#snippet footer()}
    <button class="button primary" form={id} data-initial-focus>Start game</button>
  {/snippet}
</Dialog>
