<script lang="ts">
  import { t as review } from 'words:review';
  import { t } from 'words:study';
  import { Player, PLAYERS } from '../../game/player';
  import { begin, SWAP } from '../../game/timeline';
  import { sheetOf, type Turn } from '../../game/tree';
  import type { Grade } from '../review';
  import { showBoard } from './PanelLayout.svelte';
  import type { Study } from './study.svelte';

  /** `grades` are by path. */
  const { study, grades }: { study: Study; grades?: ReadonlyMap<string, Grade> } = $props();
  const { names } = $derived(study.voice);
  const { turns, sequels } = $derived(
    sheetOf(study.tree, begin(study.game.rules, study.game.start), study.game.moves),
  );
  const pairs = $derived(
    [...new Set(turns.map(({ number }) => number))].map((number) =>
      turns.filter((turn) => turn.number === number),
    ),
  );
  const opening = $derived(study.tree.get('')!.comment);

  const faultAt = (path: string) =>
    (['slip', 'mistake', 'blunder'] as const).find((grade) => grades?.get(path) === grade);

  function spoken(path: string, player: Player): string {
    const values = { number: path.length, name: names[player], pit: path.slice(-1) };
    const move = t(path.endsWith(SWAP) ? 'moves.spoken-swap' : 'moves.spoken', values);
    const grade = grades?.get(path);
    return grade ? t('moves.graded', { move, grade: review(`grade.${grade}`) }) : move;
  }

  function goTo(path: string) {
    study.goTo(path);
    showBoard();
  }

  /** Beside the board the list scrolls by itself, and follows the move. Under it, the board must stay in view. */
  function keepInView(move: HTMLElement) {
    const list = move.closest('.moves')!;
    const top = move.offsetTop - list.scrollTop;
    if (top < 0 || top + move.offsetHeight > list.clientHeight)
      list.scrollTop = move.offsetTop - list.clientHeight / 2;
  }
</script>

{#snippet word({ moves, player }: Turn, withComments: boolean)}
  {#each moves as { path, comment } (path)}
    {const isHere = $derived(path === study.path)}
    <!-- One tab stop for the whole list: the arrow keys step through it. -->
    <button
      class={faultAt(path)}
      aria-current={isHere ? 'step' : undefined}
      tabindex={isHere || (study.path === '' && path.length === 1) ? 0 : -1}
      onclick={() => goTo(path)}
      {@attach isHere && keepInView}
    >
      <span class="visually-hidden">{spoken(path, player)}</span>
      <span aria-hidden="true">{path.endsWith(SWAP) ? t('moves.swap') : path.slice(-1)}</span>
    </button>
    {#if withComments && comment}<i dir="auto">{comment}</i>{/if}
  {/each}
{/snippet}

{#snippet variation(line: Turn[])}
  <div class="variation">
    {#each line as turn, i (turn.moves.at(-1)!.path)}
      <span class="turn">
        {#if i === 0 || turn.player === Player.First}<small aria-hidden="true">
            {turn.number}{turn.player === Player.First ? '.' : '…'}
          </small>{/if}
        {@render word(turn, true)}
      </span>
      {#each turn.variations as inner (inner[0]!.moves.at(-1)!.path)}{@render variation(
          inner,
        )}{/each}
    {/each}
  </div>
{/snippet}

<section class="moves" aria-label={t('tab.moves')} dir="ltr">
  {#if opening}<p class="comment" dir="auto">{opening}</p>{/if}
  {#if turns.length + sequels.length === 0}
    <p class="note" dir="auto">{t('moves.none')}</p>
  {:else}
    <div class="pair names" aria-hidden="true">
      <span></span>
      {#each PLAYERS as player (player)}<bdi>{names[player]}</bdi>{/each}
    </div>
  {/if}
  {#each pairs as pair (pair[0]!.number)}
    <div class="pair">
      <small aria-hidden="true">{pair[0]!.number}.</small>
      {#each PLAYERS as player (player)}
        {const turn = $derived(pair.find((each) => each.player === player))}
        {const fault = $derived(turn?.moves.map(({ path }) => faultAt(path)).findLast(Boolean))}
        <span class="turn">
          {#if turn}{@render word(turn, false)}{/if}
          {#if fault}<small class="problem" aria-hidden="true">
              {review(`grade.${fault}`)}
            </small>{/if}
        </span>
      {/each}
    </div>
    {#each pair as { moves, variations, player } (player)}
      {#each moves.filter(({ comment }) => comment) as { path, comment } (path)}
        <p class="comment" dir="auto">{comment}</p>
      {/each}
      {#each variations as line (line[0]!.moves.at(-1)!.path)}{@render variation(line)}{/each}
    {/each}
  {/each}
  {#each sequels as line (line[0]!.moves.at(-1)!.path)}{@render variation(line)}{/each}
</section>

<style>
  .moves {
    position: relative;
    min-width: 0;
  }

  .pair {
    display: grid;
    grid-template-columns: 1.9em repeat(2, minmax(0, 1fr));
    align-items: center;
    column-gap: 0.4rem;
    padding-block: 1px;
  }

  .names {
    color: var(--muted);
    font-size: 0.8125rem;
  }

  bdi {
    justify-self: start;
    max-width: 100%;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }

  .turn,
  .variation {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 1px;
    min-width: 0;
  }

  small {
    margin-inline: 0.15rem;
    color: var(--muted);
    font-size: 0.75rem;
  }

  small.problem {
    color: var(--bad);
  }

  button {
    position: relative;
    min-width: 1.75rem;
    height: 1.9rem;
    padding: 0 0.3rem;
    border: 1px solid transparent;
    border-radius: 0.4rem;
    background: var(--raised);
    font-weight: 600;
    cursor: pointer;
  }

  .variation {
    flex-basis: 100%;
    gap: 2px 0.5rem;
    margin: 2px 0 2px min(0.5rem, 2%);
    padding-left: min(0.3rem, 1%);
    border-left: 2px solid var(--line);
  }

  .variation button {
    border-color: var(--raised);
    background: none;
    font-weight: 400;
  }

  .moves :is(.slip, .mistake, .blunder) {
    border-color: var(--bad);
  }

  .moves [aria-current] {
    background: var(--accent);
    color: var(--on-accent);
    text-decoration: underline;
  }

  .comment,
  i {
    min-width: 0;
    padding: 0.15rem 0.3rem;
    font-size: 0.875rem;
    font-style: italic;
    white-space: pre-line;
  }

  @media (orientation: landscape) and (min-height: 30rem) {
    .moves {
      max-height: 45vh;
      overflow-y: auto;
    }
  }
</style>
