<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:study';
  import IconButton from '../../app/controls/IconButton.svelte';
  import * as icons from '../../app/controls/icons';
  import { getServices } from '../../app/services';
  import { seatingOf } from '../../board/table-options';
  import { amongGuests } from '../../game/guests';
  import { cellOf, samePosition } from '../../game/position';
  import { seatOf } from '../../game/timeline';
  import { isShortcut } from '../../platform/screen';
  import { namesOf } from '../../words/game';
  import { openStudy } from '../share';
  import { Entry, PositionEntry } from '../solve';
  import { editedGame } from './positions';
  import type { Study } from './study.svelte';

  const { study, onclose }: { study: Study; onclose: () => void } = $props();
  const services = getServices();
  const { people, history } = services;
  const { timeline, original } = untrack(() => study);
  const { position, rules } = timeline;
  const near = seatOf(timeline, original.near);
  const cursor = cellOf(position.cells, near, 0);
  const entry = new Entry({
    ...position,
    rules,
    me: near,
    hasStores: true,
    isAlike: false,
    cursor,
  });
  const bySeat = editedGame(original, timeline, rules, position);
  const seating = seatingOf(bySeat, people, { names: namesOf(bySeat, people) });

  $effect(() => history.catchBack(onclose));
  $effect(() => document.querySelector('main')?.focus());

  function apply() {
    if (!entry.check()) return;
    const { cells, turn, rules: chosen } = entry.draft;
    if (chosen.rule !== rules.rule || !samePosition({ cells, turn }, position))
      void openStudy(
        services,
        editedGame(amongGuests(original, people), timeline, chosen, { cells, turn }),
      );
    onclose();
  }
</script>

<svelte:window onkeydown={(event) => event.key === 'Escape' && isShortcut(event) && onclose()} />

{#snippet back()}<IconButton
    icon={icons.close}
    label={t('close')}
    quiet
    onclick={onclose}
  />{/snippet}

<PositionEntry title={t('editor.title')} {entry} {seating} {back} ondone={apply} />
