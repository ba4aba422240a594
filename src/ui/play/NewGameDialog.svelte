<script lang="ts">
  import { DEFAULT_NAMES, nameLength } from '../../game/player';
  import { LIMITS } from '../../game/rules';
  import { setupFrom, type Choices } from '../../state/new-game';
  import { LEVEL_WORDS, levelName } from '../../words/levels';
  import Choice from '../common/Choice.svelte';
  import Dialog from '../common/Dialog.svelte';
  import { getApp } from '../context';
  import RulesPicker from './RulesPicker.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { game, preferences, services } = getApp();
  const id = $props.id();

  const OPPONENTS = [
    ['person', 'Two players'],
    ['computer', 'Computer'],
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
    <Choice
      legend="Opponent"
      options={OPPONENTS}
      value={choices.opponent}
      onchange={(opponent) => (choices.opponent = opponent)}
    />
    {#if choices.opponent === 'computer'}
      <Choice
        legend="Level {choices.level}: {levelName(choices.level)}"
        options={LEVEL_WORDS.map(({ name }, i) => [i + 1, String(i + 1), `${i + 1}: ${name}`])}
        value={choices.level}
        onchange={(level) => (choices.level = level)}
        note={LEVEL_WORDS[choices.level - 1]!.line}
      />
    {/if}
    <div class="row fill">
      {#if choices.opponent === 'person'}
        {@render nameField('First player', 0)}
        {@render nameField('Second player', 1)}
      {:else}
        {@render nameField('Your name', 0)}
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
    <RulesPicker bind:rules={choices.rules} bind:randomStart={choices.randomStart} />
  </form>
  {#snippet footer()}
    <button class="button primary" form={id} data-initial-focus>Start game</button>
  {/snippet}
</Dialog>
