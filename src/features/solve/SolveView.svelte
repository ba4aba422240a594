<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { t } from 'words:solve';
  import Action from '../../app/controls/Action.svelte';
  import IconButton from '../../app/controls/IconButton.svelte';
  import HomeLink from '../../app/controls/HomeLink.svelte';
  import * as icons from '../../app/controls/icons';
  import { getServices } from '../../app/services';
  import type { PitMarks } from '../../board/cell-views';
  import { loneSeating } from '../../board/lone-seating';
  import Table from '../../board/Table.svelte';
  import TableTitle from '../../board/TableTitle.svelte';
  import { positionQuery } from '../../game/link';
  import type { Solving } from '../../storage/solving';
  import PositionEntry from './PositionEntry.svelte';
  import { Solver } from './solver.svelte';

  const { opening }: { opening: Solving } = $props();
  const services = getServices();
  // Once something is saved, a reload must find that and not the link that it began from.
  const onsaved = () =>
    services.history.hash().includes('?') && services.router.remember({ screen: 'solve' });
  const solver = untrack(() => new Solver(services, opening, onsaved));
  onDestroy(() => solver.stop());

  const { entry, game, best, playback } = $derived(solver);
  const seating = $derived(loneSeating(Number(entry.draft.me)));
  const pit = $derived(best && best !== 'failed' ? Number(best.choice) : undefined);
  const marks: PitMarks = $derived(
    pit === undefined ? {} : { [pit]: { badge: { text: '✓', mark: 'best' }, spoken: t('best') } },
  );
  const caption = $derived.by(() => {
    const shown = game ? solver.sentence : '';
    const spoken = pit === undefined ? shown : `${t('best.spoken', { pit: pit + 1 })} ${shown}`;
    return { shown, spoken, coach: pit === undefined ? 'going' : 'solved' };
  });
  const state = $derived.by(() => {
    if (playback.busy) return 'sowing';
    return game?.over ? 'over' : solver.isMyTurn && !best ? 'thinking' : 'waiting';
  });

  function paste(event: ClipboardEvent) {
    const problem = game && solver.paste(event.clipboardData?.getData('text') ?? '');
    if (problem) services.notices.pop(problem, { problem: true });
  }

  // The button that leads between the keypad and the answer goes away with its screen.
  $effect(() => {
    void !game;
    if (document.activeElement === document.body) document.querySelector('main')?.focus();
  });
</script>

<svelte:window onpaste={paste} />

{#snippet back()}
  {#if !game && solver.left}
    <IconButton icon={icons.close} label={t('close')} quiet onclick={() => solver.goBack()} />
  {:else}
    <HomeLink />
  {/if}
{/snippet}
{#snippet title()}<TableTitle title={t('screen.solve')} />{/snippet}

{#snippet menu()}
  <IconButton
    icon={icons.analyse}
    label={t('analyse')}
    quiet
    onclick={() => services.router.go({ screen: 'analyse', query: positionQuery(game!) })}
  />
{/snippet}

{#snippet tools()}
  <Action icon={icons.undo} label={t('undo')} onclick={() => solver.undo()} />
  <Action
    icon={icons.edit}
    label={t(entry.draft.hasStores ? 'edit' : 'add-stores')}
    onclick={() => solver.edit()}
  />
  <Action
    icon={icons.plus}
    label={t('new')}
    primary={game?.over}
    onclick={() => solver.startAfresh()}
  />
{/snippet}

{#if game}
  <Table
    {playback}
    {seating}
    board={{ state, numbered: false, marks, onplay: (...move) => solver.play(...move) }}
    {caption}
    slots={{ back, title, menu, tools }}
  />
{:else}
  <PositionEntry
    title={t('screen.solve')}
    {entry}
    {seating}
    {back}
    ondone={() => solver.answer()}
  />
{/if}
