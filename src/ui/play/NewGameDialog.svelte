<script lang="ts">
  import { DEFAULT_NAMES, nameLength } from '../../game/player';
  import { LIMITS } from '../../game/rules';
  import { setupFrom, type Choices } from '../../state/new-game';
  import Choice from '../common/Choice.svelte';
  import Dialog from '../common/Dialog.svelte';
  import Icon from '../common/Icon.svelte';
  import LevelChoice from '../common/LevelChoice.svelte';
  import { getApp } from '../context';
  import RulesPicker from './RulesPicker.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const app = getApp();
  const { game, preferences, services } = app;
  const id = $props.id();

  const OPPONENTS = [
    ['person', 'Two players'],
    ['computer', 'Computer'],
    ['remote', 'By link'],
  ] as const;
  const SEAT_ORDER = [
    [0, 'First'],
    [1, 'Second'],
  ] as const;

  const choices = $state<Choices>(structuredClone(preferences.values.newGame));
  const tooLong = $derived(
    choices.names
      .slice(0, choices.opponent === 'computer' ? 1 : 2)
      .map((name) => nameLength(name.trim()) > LIMITS.name),
  );

  let knownNames = $state.raw<string[]>();

  /** Reads the library, so it waits until a name is about to be typed. */
  async function suggestNames() {
    if (knownNames) return;
    knownNames = [];
    const library = new (await import('../../state/library.svelte')).Library(app);
    await library.load();
    knownNames = library.names.slice(0, 50);
  }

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
      list="{id}-names"
      onfocus={suggestNames}
      dir="auto"
    />
  </label>
{/snippet}

<Dialog title="New game" {onclose}>
  {#if game.blank}
    <a class="button" href="#/learn/lessons/sowing">
      <Icon name="learn" /> New to mancala? Learn
    </a>
  {/if}
  <form {id} class="stack" onsubmit={start}>
    <Choice
      legend="Opponent"
      options={OPPONENTS}
      value={choices.opponent}
      onchange={(opponent) => (choices.opponent = opponent)}
      note={choices.opponent === 'remote'
        ? 'Play a distant friend: send each other a link after every turn.'
        : undefined}
    />
    {#if choices.opponent === 'computer'}
      <LevelChoice bind:level={choices.level} />
    {/if}
    <div class="row fill">
      {#if choices.opponent === 'person'}
        {@render nameField('First player', 0)}
        {@render nameField('Second player', 1)}
      {:else}
        {@render nameField('Your name', 0)}
        {#if choices.opponent === 'remote'}{@render nameField('Your friend’s name', 1)}{/if}
        <Choice
          legend="You move"
          options={SEAT_ORDER}
          value={choices.seat}
          onchange={(seat) => (choices.seat = seat)}
        />
      {/if}
    </div>
    {#if tooLong.includes(true)}
      <p class="problem" role="alert">A name has at most {LIMITS.name} characters.</p>
    {/if}
    <RulesPicker {choices} onchange={(changes) => Object.assign(choices, changes)} />
    <datalist id="{id}-names">
      {#each knownNames ?? [] as name (name)}<option value={name}></option>{/each}
    </datalist>
  </form>
  {#snippet footer()}
    <button class="button primary" form={id} data-initial-focus>Start game</button>
  {/snippet}
</Dialog>
