<script lang="ts">
  import { t as menu } from 'words:menu';
  import { t } from 'words:setup';
  import RadioGroup, { numbersIn } from '../../app/controls/RadioGroup.svelte';
  import Select from '../../app/controls/Select.svelte';
  import { MATCH_LENGTHS } from '../../game/match';
  import { PLAYERS } from '../../game/player';
  import { HEAD_START } from '../../game/origin';
  import { variantOf } from '../../game/variant';
  import { sentences } from '../../words/catalogue';
  import { describeLeftovers } from '../../words/endings';
  import CustomRules from './CustomRules.svelte';
  import MatchRules from './MatchRules.svelte';
  import type { NewGame } from './new-game.svelte';
  import { RULE_SETS } from './terms.svelte';

  /** The next game's terms in one line, and on request the means to change them. */
  const { newGame }: { newGame: NewGame } = $props();
  const { terms, names, against } = $derived(newGame);
  const variant = $derived(variantOf(terms.rules.rule));
  let isOpen = $state(false);
</script>

<div class="line">
  <p role="status">{terms.describe(names, against !== 'table')}</p>
  <button class="button" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
    {t(isOpen ? 'done' : 'change')}
  </button>
</div>

{#if isOpen}
  <RadioGroup
    legend={t('new-game.rules')}
    options={RULE_SETS.map((each) => [
      each,
      t(each === 'custom' ? 'preset.custom' : `preset.${each}.line`),
    ])}
    value={terms.ruleSet}
    onchange={(chosen) => terms.chooseRules(chosen)}
    note={terms.ruleSet === 'custom'
      ? undefined
      : sentences(menu(`rule.${variant.sowing}.line`), describeLeftovers(variant))}
    look="stacked"
  />
  {#if terms.ruleSet === 'custom'}
    <CustomRules setup={terms.setup} onchange={(changes) => terms.answer(changes)} />
  {/if}
  <RadioGroup
    legend={t(against === 'table' ? 'new-game.starter' : 'new-game.order')}
    options={PLAYERS.map((each) => [each, against === 'table' ? names[each] : t(`order.${each}`)])}
    value={terms.seat}
    onchange={(seat) => (terms.seat = seat)}
  />
  <RadioGroup
    legend={t('match')}
    options={[
      [null, t('match.one')],
      ...MATCH_LENGTHS.map((count) => [count, t('match.best-of', { count })] as const),
    ]}
    value={terms.bestOf}
    onchange={(bestOf) => (terms.bestOf = bestOf)}
  />
  <div class="row fill">
    <Select
      label={t('head-start')}
      options={[
        ['none', t('head-start.nobody')],
        ['near', names[0]],
        ['far', against === 'computer' ? t('head-start.opponent') : names[1]],
      ] as const}
      value={terms.headStart?.to ?? 'none'}
      onchange={(to) => terms.giveHeadStart(to)}
    />
    {#if terms.headStart}
      {const { to, stones } = $derived(terms.headStart)}
      <Select
        label={t('head-start.stones')}
        options={numbersIn(HEAD_START)}
        value={stones}
        onchange={(chosen) => terms.giveHeadStart(to, chosen)}
      />
    {/if}
  </div>
  <MatchRules {terms} isAtTable={against === 'table'} />
{/if}

<style>
  .line {
    display: flex;
    align-items: center;
    gap: 0.75rem;
  }

  p {
    flex: 1;
    min-width: 0;
    line-height: 1.25;
  }
</style>
