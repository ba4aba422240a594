<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:menu';
  import Dialog from '../../app/controls/Dialog.svelte';
  import RadioGroup, { numbersIn } from '../../app/controls/RadioGroup.svelte';
  import Select from '../../app/controls/Select.svelte';
  import { getServices } from '../../app/services';
  import { isTooLong, LEVELS, MAX_NAME, opponentOf, personOf, profile } from '../../game/player';
  import { presetOf, PRESETS } from '../../game/rules';
  import { gameFrom, HEAD_START, MATCH_LENGTHS, type Setup } from '../../game/setup';
  import { peopleIn } from '../../game/standings';
  import { variantOf } from '../../game/variant';
  import { sentences } from '../../words/catalogue';
  import { describeLeftovers } from '../../words/endings';
  import { describeEngineFault, isEngineOff, namesOf } from '../../words/game';
  import { isSolvedStart } from './advice';
  import CustomRules from './CustomRules.svelte';
  import { getGameInPlay } from './game-store.svelte';
  import Opponents from './Opponents.svelte';

  const { invite, onclose }: { invite: boolean; onclose: () => void } = $props();
  const { games, preferences, random } = getServices();
  const game = getGameInPlay();
  const id = $props.id();

  const OPPONENTS = ['person', 'computer', 'remote'] as const;
  const RULE_SETS = [...PRESETS.map(({ id }) => id), 'custom' as const];

  const last = preferences.values.newGame;
  const lastPreset = last.rules.pie ? undefined : presetOf(last.rules);
  const setup = $state({
    ...structuredClone(last),
    opponent: untrack(() => invite) ? 'remote' : last.opponent,
    headStart: null as Setup['headStart'],
  });
  let ruleSet = $state(
    lastPreset?.randomStart === last.randomStart ? lastPreset.id : RULE_SETS.at(-1)!,
  );
  let knownNames = $state.raw<string[]>();

  const typed = $derived(
    setup.names.slice(0, setup.opponent === 'computer' ? 1 : 2).map((name) => profile(name)),
  );
  const tooLong = $derived(typed.map(({ name }) => isTooLong(name)));
  const problem = $derived.by(() => {
    const [first, second] = typed.map(personOf);
    if (setup.opponent === 'computer' && isEngineOff()) return describeEngineFault();
    if (tooLong.includes(true)) return t('long-name', { max: MAX_NAME });
    if (first && first === second) return t('same-name');
    return setup.headStart && setup.rules.pie ? t('head-start.pie') : null;
  });

  /** The near player's name and the far one's, as the game would show them. */
  const called = $derived.by(() => {
    const preview = gameFrom({ ...setup, randomStart: false }, random);
    return [namesOf(preview)[preview.near], namesOf(preview)[opponentOf(preview.near)]] as const;
  });

  const solved = $derived(!setup.randomStart && !setup.headStart && isSolvedStart(setup.rules));

  const presetLine = $derived.by(() => {
    const variant = variantOf(setup.rules.rule);
    return sentences(t(`rule.${variant.sowing}.line`), describeLeftovers(variant));
  });

  /** The answers are kept at once: there are too many to lose to a stray tap. */
  function answer(changes: Partial<Setup>) {
    Object.assign(setup, changes);
    if (!changes.rules) return;
    const ownRules = (setup.ownRules = $state.snapshot(changes.rules));
    void preferences.change({ newGame: { ...last, ownRules } }, { quiet: true });
  }

  function chooseRules(chosen: typeof ruleSet) {
    ruleSet = chosen;
    const preset = PRESETS.find(({ id }) => id === chosen);
    if (preset) [setup.rules, setup.randomStart] = [preset.rules, preset.randomStart];
    else if (setup.ownRules) [setup.rules, setup.randomStart] = [setup.ownRules, false];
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
    if (problem) return;
    // A head start is for these two people, so it is not kept for the next two.
    const { headStart, ...newGame } = $state.snapshot(setup);
    if (typed.length === 1) newGame.names[1] = last.names[1];
    game.start(gameFrom({ ...newGame, headStart }, random));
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
  <form {id} class="stack" onsubmit={start}>
    <RadioGroup
      legend={t('new-game.opponent')}
      options={OPPONENTS.map((each) => [each, t(`opponent.${each}`)])}
      value={setup.opponent}
      onchange={(opponent) => (setup.opponent = opponent)}
      note={setup.opponent === 'remote' ? t('new-game.by-link') : undefined}
    />
    {#if setup.opponent === 'computer'}
      <Opponents level={setup.level} {solved} onchange={(level) => (setup.level = level)} />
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
    <RadioGroup
      legend={t('new-game.rules')}
      options={RULE_SETS.map((each) => [
        each,
        t(each === 'custom' ? 'preset.custom' : `preset.${each}.line`),
      ])}
      value={ruleSet}
      onchange={chooseRules}
      note={ruleSet === 'custom' ? undefined : presetLine}
      stacked
    />
    {#if ruleSet === 'custom'}
      <CustomRules {setup} onchange={answer} />
    {/if}
    <details open={!!last.bestOf}>
      <summary>{t('new-game.more')}</summary>
      <div class="stack">
        {#if setup.opponent !== 'remote'}
          <RadioGroup
            legend={t('match')}
            options={[
              [null, t('match.one')],
              ...MATCH_LENGTHS.map((count) => [count, t('match.best-of', { count })] as const),
            ]}
            value={setup.bestOf ?? null}
            onchange={(bestOf) => (setup.bestOf = bestOf)}
          />
        {/if}
        <div class="row fill">
          <Select
            label={t('head-start')}
            options={[
              ['none', t('head-start.nobody')],
              ['near', called[0]],
              ['far', called[1]],
            ] as const}
            value={setup.headStart?.to ?? 'none'}
            onchange={(to) => {
              setup.headStart = to === 'none' ? null : { stones: 3, ...setup.headStart, to };
            }}
          />
          {#if setup.headStart}
            <Select
              label={t('head-start.stones')}
              options={numbersIn(HEAD_START)}
              value={setup.headStart.stones}
              onchange={(stones) => (setup.headStart!.stones = stones)}
            />
          {/if}
        </div>
      </div>
    </details>
    <datalist id="{id}-names">
      {#each knownNames ?? [] as name (name)}<option value={name}></option>{/each}
    </datalist>
  </form>
  {#snippet footer()}
    {#if solved && setup.opponent === 'computer' && setup.level === LEVELS.max && setup.seat === 1}
      <p class="note" role="status">{t('unbeatable')}</p>
    {/if}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <button class="button primary" form={id} data-initial-focus>{t('new-game.start')}</button>
  {/snippet}
</Dialog>

<style>
  .problem,
  .note {
    min-width: 100%;
  }
</style>
