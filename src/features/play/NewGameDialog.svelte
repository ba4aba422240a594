<script lang="ts">
  import { t } from 'words:core';
  import Dialog from '../../app/controls/Dialog.svelte';
  import Icon from '../../app/controls/Icon.svelte';
  import Lazy from '../../app/controls/Lazy.svelte';
  import LevelChoice from '../../app/controls/LevelChoice.svelte';
  import RadioGroup from '../../app/controls/RadioGroup.svelte';
  import { addressOf } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import { isTooLong, MAX_NAME, peopleIn } from '../../game/player';
  import { gameFrom, type Setup } from '../../game/record';
  import { presetOf, PRESETS } from '../../game/rules';
  import { sentences } from '../../words/catalogue';
  import { getGameInPlay } from './game-store.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { games, preferences, random } = getServices();
  const game = getGameInPlay();
  const id = $props.id();

  const OPPONENTS = ['person', 'computer', 'remote'] as const;
  const RULE_SETS = [...PRESETS.map(({ id }) => id), 'custom' as const];

  const last = preferences.values.newGame;
  const lastPreset = last.rules.pie ? undefined : presetOf(last.rules);
  const setup = $state(structuredClone(last));
  let ruleSet = $state(
    lastPreset?.randomStart === last.randomStart ? lastPreset.id : RULE_SETS.at(-1)!,
  );
  let knownNames = $state.raw<string[]>();

  const tooLong = $derived(
    setup.names
      .slice(0, setup.opponent === 'computer' ? 1 : 2)
      .map((name) => isTooLong(name.trim())),
  );
  const summary = $derived(
    sentences(
      t('new-game.summary', { ...setup.rules, dealt: setup.randomStart }),
      t(`rule.${setup.rules.rule}.line`),
    ),
  );

  function chooseRules(chosen: typeof ruleSet) {
    ruleSet = chosen;
    const preset = PRESETS.find(({ id }) => id === chosen);
    if (preset) [setup.rules, setup.randomStart] = [preset.rules, preset.randomStart];
  }

  /** Reads the library, so it waits until a name is about to be typed. */
  async function suggestNames() {
    if (knownNames) return;
    knownNames = [];
    const played = (await games.list()).games.map(({ record }) => record);
    knownNames = peopleIn(played.sort((a, b) => b.order - a.order)).slice(0, 50);
  }

  function start(event: SubmitEvent) {
    event.preventDefault();
    if (tooLong.includes(true)) return;
    const newGame = {
      ...setup,
      names: [...setup.names] as typeof last.names,
      rules: { ...setup.rules },
    };
    game.start(gameFrom(newGame, random));
    void preferences.change({ newGame }, { quiet: true });
    onclose();
  }
</script>

{#snippet nameField(label: string, index: 0 | 1)}
  <label class="field">
    {label}
    <input
      bind:value={setup.names[index]}
      placeholder={t('unnamed', { number: index + 1 })}
      aria-invalid={tooLong[index]}
      list="{id}-names"
      onfocus={suggestNames}
      dir="auto"
    />
  </label>
{/snippet}

<Dialog title={t('new-game')} {onclose}>
  {#if game.blank}
    <a class="button" href={addressOf({ screen: 'learn', lesson: 'sowing' })}>
      <Icon name="learn" />
      {t('new-game.learn')}
    </a>
  {/if}
  <form {id} class="stack" onsubmit={start}>
    <RadioGroup
      legend={t('new-game.opponent')}
      options={OPPONENTS.map((each) => [each, t(`opponent.${each}`)])}
      value={setup.opponent}
      onchange={(opponent) => (setup.opponent = opponent)}
      note={setup.opponent === 'remote' ? t('new-game.by-link') : undefined}
    />
    {#if setup.opponent === 'computer'}
      <LevelChoice bind:level={setup.level} />
    {/if}
    <div class="row fill">
      {#if setup.opponent === 'person'}
        {@render nameField(t('new-game.first'), 0)}
        {@render nameField(t('new-game.second'), 1)}
      {:else}
        {@render nameField(t('new-game.you'), 0)}
        {#if setup.opponent === 'remote'}{@render nameField(t('new-game.friend'), 1)}{/if}
        <RadioGroup
          legend={t('new-game.order')}
          options={([0, 1] as const).map((each) => [each, t(`order.${each}`)])}
          value={setup.seat}
          onchange={(seat) => (setup.seat = seat)}
        />
      {/if}
    </div>
    {#if tooLong.includes(true)}
      <p class="problem" role="alert">{t('long-name', { max: MAX_NAME })}</p>
    {/if}
    <RadioGroup
      legend={t('new-game.rules')}
      options={RULE_SETS.map((each) => [each, t(`preset.${each}`)])}
      value={ruleSet}
      onchange={chooseRules}
      note={ruleSet === 'custom' ? undefined : summary}
    />
    {#if ruleSet === 'custom'}
      <Lazy
        load={() => import('./CustomRules.svelte')}
        props={{ setup, onchange: (changes: Partial<Setup>) => Object.assign(setup, changes) }}
      />
    {/if}
    <datalist id="{id}-names">
      {#each knownNames ?? [] as name (name)}<option value={name}></option>{/each}
    </datalist>
  </form>
  {#snippet footer()}
    <button class="button primary" form={id} data-initial-focus>{t('new-game.start')}</button>
  {/snippet}
</Dialog>
