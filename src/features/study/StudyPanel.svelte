<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:study';
  import { getServices } from '../../app/services';
  import type { Player } from '../../game/player';
  import { movesFrom, type Choice } from '../../game/timeline';
  import { sharedMoves } from '../../game/arrival';
  import { ReviewPanel } from '../review';
  import { TABS, type Coach, type Tab } from './coach.svelte';
  import LineTools from './LineTools.svelte';
  import MoveTree from './MoveTree.svelte';
  import Openings from './Openings.svelte';
  import { showBoard } from './PanelLayout.svelte';
  import type { Study } from './study.svelte';
  import Suggestions from './Suggestions.svelte';

  const {
    study,
    coach,
    onretry,
  }: { study: Study; coach: Coach; onretry: (player: Player) => void } = $props();
  let tabs: HTMLElement;
  const { router } = getServices();
  const { review, showing } = $derived(coach);
  const { game: reviewed, notebook } = $derived(study);

  /** A variation is seen from the game's move that it replaces. */
  const strayed = $derived(!reviewed.moves.startsWith(study.path));
  const shared = $derived(sharedMoves([{ ...reviewed, moves: study.path }, reviewed]));
  let watched = $state<{ at: number; path: string }>();
  const at = $derived(
    strayed
      ? watched?.path.startsWith(study.path)
        ? watched.at
        : Math.min(shared + 1, reviewed.moves.length)
      : shared,
  );
  const grades = $derived(
    showing === 'review'
      ? new Map(
          review.judged.map(({ index, judgement }) => [
            reviewed.moves.slice(0, index + 1),
            judgement.grade,
          ]),
        )
      : undefined,
  );

  function choose(tab: Tab) {
    coach.tab = tab;
    router.remember({ screen: tab === 'review' ? 'review' : 'replay', key: notebook.key });
  }

  /** The question's buttons go, and the focus must not go with them. */
  function answer(acceptsHelp: boolean) {
    if (acceptsHelp) coach.acceptHelp();
    else choose('moves');
    tabs.querySelectorAll('button')[TABS.indexOf(coach.tab)]!.focus({ preventScroll: true });
  }

  function goTo(length: number) {
    study.goTo(reviewed.moves.slice(0, length));
    showBoard();
  }

  function watch(line: readonly Choice[]) {
    watched = { at, path: reviewed.moves.slice(0, at - 1) + movesFrom(line) };
    study.follow(watched.path, line.length);
    showBoard();
  }

  // A reader who has only waited is taken to what matters most.
  let opened: string | undefined = untrack(() =>
    coach.tab === 'review' && !study.source.bookmark ? study.path : undefined,
  );
  $effect(() => {
    if (opened !== study.path) opened = undefined;
    const point = opened !== undefined && showing === 'review' && review.keyMove;
    if (!point) return;
    untrack(() => study.goTo(reviewed.moves.slice(0, point.index + 1)));
    opened = undefined;
  });
</script>

<div bind:this={tabs} class="tabs" role="group" aria-label={t('study')}>
  {#each TABS as tab (tab)}
    <button aria-pressed={tab === coach.tab} onclick={() => choose(tab)}>{t(`tab.${tab}`)}</button>
  {/each}
</div>

{#if showing === 'question'}
  <p role="status">{t('help.question')}</p>
  <div class="row fill">
    <button class="button primary" onclick={() => answer(true)}>{t('help.yes')}</button>
    <button class="button" onclick={() => answer(false)}>{t('help.no')}</button>
  </div>
{:else if showing === 'analyse'}
  <Suggestions {study} analyser={coach.analyser} />
{:else if showing === 'openings'}
  <Openings {study} />
{:else if showing === 'moves'}
  {#if notebook.isSaved && notebook.record.notes}<p class="note">{t('menu.is-saved')}</p>{/if}
{:else if reviewed.moves === '' && !reviewed.forfeit}
  <p class="note">{t('review.empty')}</p>
{:else}
  <ReviewPanel
    {review}
    game={reviewed}
    voice={study.voice}
    {at}
    {strayed}
    ongo={goTo}
    onwatch={watch}
    {onretry}
  />
{/if}
<LineTools {study} />
<MoveTree {study} {grades} />

<style>
  .tabs {
    display: flex;
    flex-wrap: wrap;
    margin-top: -0.5rem;
    border-bottom: 1px solid var(--line);
  }

  .tabs button {
    flex: 1 1 auto;
    min-height: 40px;
    padding: 0 0.2rem;
    border: 0;
    background: none;
    color: var(--muted);
    font-size: 0.875rem;
    font-weight: 500;
    cursor: pointer;
    outline-offset: -3px;
  }

  .tabs [aria-pressed='true'] {
    border-bottom: 3px solid var(--accent);
    color: var(--text);
  }
</style>
