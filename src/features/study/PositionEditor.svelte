<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:study';
  import { t as fault } from 'words:faults';
  import Dialog from '../../app/controls/Dialog.svelte';
  import RadioGroup, { numbersIn } from '../../app/controls/RadioGroup.svelte';
  import RuleSelect from '../../app/controls/RuleSelect.svelte';
  import Select from '../../app/controls/Select.svelte';
  import { getServices } from '../../app/services';
  import { plainDigits } from '../../game/digits';
  import {
    checkCells,
    samePosition,
    evenStart,
    otherSeat,
    PITS,
    SEATS,
    sum,
    type Cells,
    type Seat,
  } from '../../game/position';
  import { amongGuests } from '../../game/guests';
  import { refuse } from '../../game/result';
  import { playerAt, seatOf } from '../../game/timeline';
  import { variantOf } from '../../game/variant';
  import { openStudy } from '../share';
  import { editedGame } from './positions';
  import type { Study } from './study.svelte';
  import '../../app/fields.css';

  const { study, onclose }: { study: Study; onclose: () => void } = $props();
  const id = $props.id();
  const services = getServices();
  const { timeline, original, voice } = untrack(() => ({
    timeline: study.timeline,
    original: study.original,
    voice: study.voice,
  }));
  const { position, rules } = timeline;
  const near = seatOf(timeline, original.near);
  const far = otherSeat(near);
  const nameOf = (seat: Seat) => voice.names[playerAt(timeline, seat)];

  /** What is typed, seat by seat, with the store last. */
  const rowsOf = (cells: Cells) =>
    [cells.slice(0, cells.length / 2), cells.slice(cells.length / 2)].map((row) => row.map(String));

  let rows = $state(rowsOf(position.cells));
  let turn = $state(position.turn);
  let rule = $state(rules.rule);
  let tried = $state(false);
  const pits = $derived(rows[0]!.length - 1);

  const isCount = (text: string) => /^\s*\p{Nd}*\s*$/u.test(text);
  const board = $derived.by(() => {
    const cells = checkCells(
      rows.flat().map((text) => (isCount(text) ? Number(plainDigits(text)) : NaN)),
    );
    const over = cells.ok && variantOf(rule).isOver({ cells: cells.value, turn });
    return over ? refuse('editor.over') : cells;
  });

  function resize(size: number) {
    rows = rows.map((row) => [
      ...Array.from({ length: size }, (_, pit) => (pit < pits ? row[pit]! : '')),
      row.at(-1)!,
    ]);
  }

  function apply(event: SubmitEvent) {
    event.preventDefault();
    tried = true;
    if (!board.ok) return;
    const edited = { cells: board.value, turn };
    if (rule !== rules.rule || !samePosition(edited, position))
      void openStudy(
        services,
        editedGame(
          amongGuests(original, services.people),
          timeline,
          { ...rules, pits, rule },
          edited,
        ),
      );
    onclose();
  }
</script>

{#snippet count(seat: Seat, index: number)}
  <label class={{ store: index === pits }}>
    <span aria-hidden="true" dir="auto">
      {index === pits ? t('editor.store', { name: nameOf(seat) }) : index + 1}
    </span>
    <input
      bind:value={rows[seat]![index]}
      aria-label={t(index === pits ? 'editor.store' : 'editor.pit', {
        name: nameOf(seat),
        pit: index + 1,
      })}
      aria-invalid={!isCount(rows[seat]![index]!)}
      dir="ltr"
      inputmode="numeric"
      enterkeyhint="done"
      placeholder="0"
      autocomplete="off"
      onfocus={(event) => event.currentTarget.select()}
    />
  </label>
{/snippet}

<Dialog title={t('editor.title')} {onclose}>
  <form {id} class="stack" onsubmit={apply}>
    <div class="wood" dir={services.preferences.values.clockwise ? 'rtl' : 'ltr'}>
      {@render count(far, pits)}
      <div class="pits far">
        {#each { length: pits }, i (i)}{@render count(far, pits - 1 - i)}{/each}
      </div>
      <div class="pits">
        {#each { length: pits }, pit (pit)}{@render count(near, pit)}{/each}
      </div>
      <div class="near">{@render count(near, pits)}</div>
    </div>
    <div class="row">
      <button
        type="button"
        class="button small"
        onclick={() => (rows = rows.map((row) => row.map(() => '')))}
      >
        {t('editor.clear')}
      </button>
      <button
        type="button"
        class="button small"
        onclick={() => (rows = rowsOf(evenStart({ ...rules, pits }).cells))}
      >
        {t('editor.even')}
      </button>
      {#if board.ok}<span class="note">{t('editor.total', { count: sum(board.value) })}</span>{/if}
    </div>
    <div class="row fill">
      <RadioGroup
        legend={t('editor.turn')}
        options={SEATS.map((seat) => [seat, nameOf(seat)])}
        value={turn}
        onchange={(seat) => (turn = seat)}
      />
      <Select label={t('editor.pits')} options={numbersIn(PITS)} value={pits} onchange={resize} />
    </div>
    <RuleSelect value={rule} onchange={(chosen) => (rule = chosen)} />
  </form>
  {#snippet footer()}
    {#if !board.ok && (tried || board.code !== 'editor.over')}<p class="problem" role="alert">
        {board.code === 'editor.over' ? t(board.code) : fault(board)}
      </p>{/if}
    <button class="button primary" form={id}>{t('analyse')}</button>
  {/snippet}
</Dialog>

<style>
  .wood {
    display: grid;
    gap: 0.3rem;
    padding: 8px 6px;
    border-radius: 1rem;
    background: var(--wood);
    color: var(--ink);
    font-size: 0.8125rem;
    font-weight: 600;
    forced-color-adjust: none;
  }

  .pits {
    display: flex;
    gap: 3px;
  }

  label {
    display: flex;
    flex: 1 1 0;
    flex-direction: column-reverse;
    align-items: center;
    min-width: 0;
  }

  .far label {
    flex-direction: column;
  }

  label.store {
    flex-direction: row-reverse;
    justify-content: flex-end;
    gap: 0.5rem;
  }

  .near .store {
    flex-direction: row;
  }

  input {
    width: 100%;
    min-width: 0;
    height: 44px;
    padding: 0;
    border: 0;
    border-radius: 22px;
    outline-color: var(--ink);
    outline-offset: 0;
    background: var(--hollow-flat);
    color: var(--chalk);
    font-size: 18px;
    text-align: center;
  }

  input[aria-invalid='true'] {
    background: #a02a17;
    outline: 2px dashed;
  }

  .problem {
    min-width: 100%;
  }

  input::placeholder {
    color: #dcbb90;
  }

  .store input {
    width: 80px;
  }
</style>
