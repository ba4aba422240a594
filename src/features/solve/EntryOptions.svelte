<script lang="ts">
  import { t } from 'words:solve';
  import Dialog from '../../app/controls/Dialog.svelte';
  import RadioGroup, { numbersIn } from '../../app/controls/RadioGroup.svelte';
  import RuleSelect from '../../app/controls/RuleSelect.svelte';
  import Select from '../../app/controls/Select.svelte';
  import { PITS, SEATS } from '../../game/position';
  import type { Names } from '../../words/game';
  import type { Entry } from './entry.svelte';
  import '../../app/fields.css';

  /** `names` are by seat. */
  const { entry, names, onclose }: { entry: Entry; names: Names; onclose: () => void } = $props();
  const { rules, turn } = $derived(entry.draft);
  const id = $props.id();
  let typed = $state('');
  let problem = $state<string | null>(null);

  function finish(event: SubmitEvent) {
    event.preventDefault();
    if (typed.trim() === '' || entry.paste(typed)) onclose();
    else problem = entry.problem;
  }

  function fill(stones: number) {
    entry.fill(stones);
    onclose();
  }
</script>

<Dialog title={t('options')} {onclose}>
  <form {id} class="stack" onsubmit={finish}>
    <label class="field">
      {t('paste')}
      <input
        bind:value={typed}
        dir="ltr"
        autocomplete="off"
        placeholder="4,4,5,4,3,4,0,4,4,4,4,4,4,0"
        aria-invalid={problem !== null}
      />
    </label>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  </form>
  <div class="row fill">
    <button class="button" onclick={() => fill(0)}>{t('editor.clear')}</button>
    <button class="button" onclick={() => fill(rules.stones)}>{t('editor.even')}</button>
  </div>
  <div class="row fill">
    <RadioGroup
      legend={t('editor.turn')}
      options={SEATS.map((seat) => [seat, names[seat]])}
      value={turn}
      onchange={(seat) => entry.setTurn(seat)}
    />
    <Select
      label={t('editor.pits')}
      options={numbersIn(PITS)}
      value={rules.pits}
      onchange={(pits) => entry.setRules({ pits })}
    />
  </div>
  <RuleSelect value={rules.rule} onchange={(rule) => entry.setRules({ rule })} />
  {#snippet footer()}<button class="button primary" form={id}>{t('done')}</button>{/snippet}
</Dialog>
