<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:study';
  import { getServices } from '../../app/services';
  import type { Player } from '../../game/player';
  import { movesFrom, type Choice } from '../../game/timeline';
  import { sharedMoves } from '../../game/arrival';
  import { ReviewPanel } from '../review';
  import type { Coach } from './coach.svelte';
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
  let toggle: HTMLElement;
  const { router, preferences } = getServices();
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

  const isReviewing = $derived(coach.work === 'review');

  function toggleReview() {
    const { key } = notebook;
    coach.work = isReviewing ? 'analyse' : 'review';
    router.remember(
      isReviewing ? { screen: 'review', key, part: 'full' } : { screen: 'replay', key },
    );
  }

  /** The question's button goes, and the focus must not go with it. */
  function acceptHelp() {
    coach.acceptHelp();
    toggle.focus({ preventScroll: true });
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
    coach.work === 'review' && !study.source.bookmark ? study.path : undefined,
  );
  $effect(() => {
    if (opened !== study.path) opened = undefined;
    const point = opened !== undefined && showing === 'review' && review.keyMove;
    if (!point) return;
    untrack(() => study.goTo(reviewed.moves.slice(0, point.index + 1)));
    opened = undefined;
  });
</script>

{#if showing === 'question'}
  <p role="status">{t('help.question')}</p>
  <button class="button" onclick={acceptHelp}>{t('help.yes')}</button>
{:else if showing === 'nothing'}
  <button class="button" onclick={() => preferences.change({ showsValues: true })}>
    {t('menu.values')}
  </button>
{:else if showing === 'forbidden'}
  <p role="status">{t('help.forbidden')}</p>
{:else if showing === 'analyse'}
  <Suggestions {study} analyser={coach.analyser} />
  <Openings {study} />
{:else if showing === 'review' && reviewed.moves === '' && !reviewed.forfeit}
  <p class="note">{t('review.empty')}</p>
{:else if showing === 'review'}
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
<LineTools {study}>
  <button bind:this={toggle} class="button small" aria-pressed={isReviewing} onclick={toggleReview}>
    {t('review')}
  </button>
</LineTools>
<MoveTree {study} {grades} />

<style>
  [aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
    text-decoration: underline;
  }
</style>
