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
  /** A pair of turns to a row, unless notes on the first come between them. */
  const rows = $derived(
    turns.flatMap((turn, i) => {
      if (sharesRow(turns[i - 1], turn)) return [];
      return [sharesRow(turn, turns[i + 1]) ? [turn, turns[i + 1]!] : [turn]];
    }),
  );
  const opening = $derived(study.tree.get('')!.comment);

  function sharesRow(first?: Turn, second?: Turn): boolean {
    if (!first || first.number !== second?.number) return false;
    return first.variations.length === 0 && first.moves.at(-1)!.comment === '';
  }

  const faultAt = (path: string) =>
    (['slip', 'mistake', 'blunder'] as const).find((grade) => grades?.get(path) === grade);

  function spoken(path: string, { number, player }: Turn): string {
    const values = { number, name: names[player], pit: path.slice(-1) };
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

<!--
  The list's text is game text, so that a selection of it reads back. Names and grades are drawn by
  the style sheet, and so are never selected.
-->

{#snippet braced(comment: string)}
  <span class="sign" aria-hidden="true">
    &lbrace;
  </span>{#each comment.split(/(?=[\\}])/) as piece, i (i)}{#if /^[\\}]/.test(piece)}<span
        class="escape"
        aria-hidden="true"
      >
        \
      </span>{/if}{piece}{/each}<span class="sign" aria-hidden="true">&rbrace;</span>
{/snippet}

{#snippet numberOf({ number, player }: Turn)}
  <small aria-hidden="true">{number}{player === Player.First ? '.' : '…'}</small>
{/snippet}

{#snippet word(turn: Turn, withLastComment: boolean)}
  {#each turn.moves as { path, comment }, i (path)}
    {const isHere = $derived(path === study.path)}
    <!-- One tab stop for the whole list: the arrow keys step through it. -->
    <button
      class={faultAt(path)}
      aria-label={spoken(path, turn)}
      aria-current={isHere ? 'step' : undefined}
      tabindex={isHere || (study.path === '' && path.length === 1) ? 0 : -1}
      onclick={() => goTo(path)}
      {@attach isHere && keepInView}
    >
      {path.endsWith(SWAP) ? t('moves.swap') : path.slice(-1)}
    </button>
    {#if comment && (withLastComment || i < turn.moves.length - 1)}
      <i dir="auto">{@render braced(comment)}</i>
    {/if}
  {/each}
{/snippet}

<!-- `closing` is its own bracket, and those of the variations that end with it. -->
{#snippet variation(line: Turn[], closing: string)}
  <div class="variation">
    <span class="sign" aria-hidden="true">(</span>
    {#each line as turn, i (turn.moves.at(-1)!.path)}
      <span class="turn">
        {#if i === 0 || turn.player === Player.First}{@render numberOf(turn)}{/if}
        {@render word(turn, true)}
      </span>
      {#each turn.variations as inner (inner[0]!.moves.at(-1)!.path)}
        {@render variation(inner, inner === line.at(-1)!.variations.at(-1) ? `)${closing}` : ')')}
      {/each}
    {/each}
    {#if line.at(-1)!.variations.length === 0}<span class="sign" aria-hidden="true">
        {closing}
      </span>{/if}
  </div>
{/snippet}

<section class="moves" aria-label={t('tab.moves')} dir="ltr">
  {#if opening}<p class="comment" dir="auto">{@render braced(opening)}</p>{/if}
  {#if turns.length + sequels.length === 0}
    <p class="note" dir="auto">{t('moves.none')}</p>
  {:else}
    <div class="pair names" aria-hidden="true">
      <span></span>
      {#each PLAYERS as player (player)}<span class="name" data-text={names[player]}></span>{/each}
    </div>
  {/if}
  {#each rows as row (row[0]!.moves[0]!.path)}
    {const { moves, variations } = $derived(row.at(-1)!)}
    {const { comment } = $derived(moves.at(-1)!)}
    <div class="pair">
      {@render numberOf(row[0]!)}
      {#each PLAYERS as player (player)}
        {const turn = $derived(row.find((each) => each.player === player))}
        {const fault = $derived(turn?.moves.map(({ path }) => faultAt(path)).findLast(Boolean))}
        <span class="turn">
          {#if turn}{@render word(turn, false)}{/if}
          {#if fault}
            <small class="problem" aria-hidden="true" data-text={review(`grade.${fault}`)}></small>
          {/if}
        </span>
      {/each}
    </div>
    {#if comment}<p class="comment" dir="auto">{@render braced(comment)}</p>{/if}
    {#each variations as line (line[0]!.moves.at(-1)!.path)}{@render variation(line, ')')}{/each}
  {/each}
  {#each sequels as line (line[0]!.moves.at(-1)!.path)}{@render variation(line, ')')}{/each}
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

  [data-text]::before {
    content: attr(data-text);
  }

  .sign {
    color: var(--muted);
    font-style: normal;
  }

  .escape {
    font-size: 0;
  }

  .name {
    unicode-bidi: plaintext;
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
    min-width: 1.75rem;
    height: 1.9rem;
    padding: 0 0.3rem;
    border: 1px solid transparent;
    border-radius: 0.4rem;
    background: var(--raised);
    font-weight: 600;
    cursor: pointer;
    user-select: text;
    -webkit-user-select: text;
  }

  .variation {
    flex-basis: 100%;
    gap: 2px 0.3rem;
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
      flex: 1 0 0;
      min-height: 4.5rem;
      overflow-y: auto;
    }
  }
</style>
