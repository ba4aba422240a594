<script lang="ts">
  import { t } from 'words:menu';
  import { numbersIn } from '../../app/controls/RadioGroup.svelte';
  import Select from '../../app/controls/Select.svelte';
  import Toggle from '../../app/controls/Toggle.svelte';
  import { getServices } from '../../app/services';
  import MiniBoard from '../../board/MiniBoard.svelte';
  import { evenStart, PITS } from '../../game/position';
  import { STONES, type Rules } from '../../game/rules';
  import type { Setup } from '../../game/setup';
  import type { Timeline } from '../../game/timeline';
  import { LEFTOVERS, variantOf, variantWith, type Option, type Sowing } from '../../game/variant';
  import { examplesOf } from '../../game/examples';
  import RuleQuestion from './RuleQuestion.svelte';

  /** Finds a family's own rules by plain questions, each with a picture of its answer. */
  const {
    setup,
    onchange,
  }: { setup: Pick<Setup, 'rules' | 'randomStart'>; onchange: (changes: Partial<Setup>) => void } =
    $props();
  const { preferences } = getServices();
  const { rules, randomStart } = $derived(setup);
  const variant = $derived(variantOf(rules.rule));
  const { sowing, traits } = $derived(variant);
  const examples = $derived(examplesOf(variant));
  const isPlain = $derived(!traits.relays && !traits.turkish);

  const change = (changes: Partial<Rules>) => onchange({ rules: { ...rules, ...changes } });
  const sowBy = (chosen: Sowing) => change({ rule: variantWith(chosen, variant.options).name });
  const goesOn = ({ over }: Timeline) => t(over ? 'game-over' : 'ask.goes-on');
  const choose = (among: readonly Option[], chosen: Option | null) =>
    change({ rule: variant.choosing(among, chosen).name });
</script>

<div class="row fill">
  <Select
    label={t('pits')}
    options={numbersIn(PITS)}
    value={rules.pits}
    onchange={(pits) => change({ pits })}
  />
  <Select
    label={t('stones')}
    options={numbersIn(STONES)}
    value={rules.stones}
    onchange={(stones) => change({ stones })}
  />
</div>
<div class="start"><MiniBoard cells={evenStart(rules).cells} /></div>

<RuleQuestion
  question={t('ask.way')}
  answers={[
    [false, t('ask.way.right')],
    [true, t('ask.way.left')],
  ]}
  value={preferences.values.clockwise}
  onchange={(clockwise) => preferences.change({ clockwise })}
  example={examples.again}
  result={t('ask.way.line')}
/>
<RuleQuestion
  question={t('ask.sow')}
  answers={[
    ['capture-opposite', t('ask.sow.plain')],
    ['avalanche', t('ask.sow.avalanche')],
    ['mangala', t('ask.sow.mangala')],
  ] as const}
  value={isPlain ? 'capture-opposite' : sowing}
  onchange={sowBy}
  example={traits.turkish ? examples.evenPit : examples.relay}
/>
{#if isPlain}
  <RuleQuestion
    question={t('ask.capture')}
    answers={[
      [true, t('ask.capture.yes')],
      [false, t('ask.stays')],
    ]}
    value={sowing !== 'no-capture'}
    onchange={(captures) => sowBy(captures ? 'capture-opposite' : 'no-capture')}
    example={examples.capture}
  />
{/if}
{#if isPlain && sowing !== 'no-capture'}
  <RuleQuestion
    question={t('ask.nothing')}
    answers={[
      ['capture-opposite', t('ask.stays')],
      ['capture-always', t('ask.nothing.stored')],
    ] as const}
    value={sowing}
    onchange={sowBy}
    example={examples.facingNothing}
  />
{/if}
<RuleQuestion
  question={t('ask.ends')}
  answers={[
    [null, t('ask.ends.either')],
    ['play-on', t('ask.ends.mover')],
  ] as const}
  value={variant.chosen(['play-on'])}
  onchange={(option) => choose(['play-on'], option)}
  example={examples.runOut}
  result={goesOn(examples.runOut)}
/>
<RuleQuestion
  question={t('ask.leftovers')}
  answers={[
    [null, t('leftovers.owner')],
    ['finisher', t('leftovers.finisher')],
    ['uncounted', t('leftovers.uncounted')],
  ] as const}
  value={variant.chosen(LEFTOVERS)}
  onchange={(option) => choose(LEFTOVERS, option)}
  example={examples.leftovers}
/>
<RuleQuestion
  question={t('ask.majority')}
  answers={[
    [null, t('ask.majority.no')],
    ['majority', t('ask.majority.yes')],
  ] as const}
  value={variant.chosen(['majority'])}
  onchange={(option) => choose(['majority'], option)}
  example={examples.overHalf}
  result={goesOn(examples.overHalf)}
/>

<Toggle
  label={t('pie')}
  note={t('pie.line')}
  checked={rules.pie}
  onchange={(pie) => change({ pie })}
/>
<Toggle
  label={t('random-start')}
  note={t('random-start.line')}
  checked={randomStart}
  onchange={(checked) => onchange({ randomStart: checked })}
/>

<style>
  .start {
    width: min(100%, 220px);
    margin: auto;
  }
</style>
