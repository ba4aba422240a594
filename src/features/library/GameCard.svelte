<script lang="ts">
  import { t } from 'words:library';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import { getServices } from '../../app/services';
  import Emblem, { emblemsOf } from '../../board/Emblem.svelte';
  import MiniBoard from '../../board/MiniBoard.svelte';
  import { excerptOf } from '../../game/notes';
  import { PLAYERS } from '../../game/player';
  import { friendIn, isByLink } from '../../game/record';
  import { seatOf } from '../../game/timeline';
  import type { ListedGame } from '../../storage/slots';
  import { describeRules, namesOf } from '../../words/game';
  import { describeDay, describeStanding, describeTitle } from '../../words/library';

  interface Props {
    listed: ListedGame;
    /** Whether it ended a game of a match that goes on. */
    midMatch: boolean;
    /** Whether another version of it is saved too. */
    forked: boolean;
    onopen: () => void;
    onmore: () => void;
  }

  const { listed, midMatch, forked, onopen, onmore }: Props = $props();
  const { key, record, summary, outcome, awaits } = $derived(listed);
  const { people } = getServices();
  const unfinished = $derived(outcome.winner === null);
  const rules = $derived(describeRules(record.rules));
  const title = $derived(describeTitle(record, people));
  const excerpt = $derived(excerptOf(record.notes).replace(title, '').trim());
  const id = $props.id();

  const [tag, urgent] = $derived.by(() => {
    if (record.kind === 'study') return [t('tag.study'), false];
    if (forked) return [t('tag.forked'), true];
    if (awaits)
      return [
        t(`tag.${awaits}`, { name: namesOf(record, people)[friendIn(record)!.player] }),
        awaits !== 'friend',
      ];
    if (midMatch) return [t('tag.match'), false];
    return [!unfinished && record.kind === 'watched' ? t('tag.watched') : '', false];
  });
</script>

<li class="card" data-game={key} data-awaits={unfinished ? awaits : null}>
  {#if unfinished}
    <MiniBoard cells={summary.position.cells} near={seatOf(summary, record.near)} />
  {:else}
    <!-- The winner, whom the words beside it name too. -->
    <div class="result" aria-hidden="true">
      {#each PLAYERS.filter((player) => outcome.winner === 'draw' || outcome.winner === player) as player (player)}
        <Emblem name={emblemsOf(record, people)[player]} />
      {/each}
    </div>
  {/if}
  <div>
    <h2 id="{id}-title">
      <button class="whole" aria-describedby={id} onclick={onopen}>
        {title}
      </button>
    </h2>
    <div {id}>
      {#if tag}<p class={['tag', { urgent }]}>{tag}</p>{/if}
      {#if !(unfinished && (awaits || record.kind === 'study'))}<p>
          {describeStanding(record, outcome, people)}
        </p>{/if}
      {#if excerpt}<p class="excerpt" dir="auto">{excerpt}</p>{/if}
      <p class="note">
        <span>{isByLink(record) ? t('card.by-link', { rules }) : rules}</span>
        <time>{describeDay(record.updatedAt)}</time>
      </p>
    </div>
  </div>
  <button
    class="button quiet more"
    aria-label={t('card.more')}
    aria-describedby="{id}-title"
    onclick={onmore}
  >
    <Icon path={icons.dots} />
  </button>
</li>

<style>
  li {
    position: relative;
    grid-template-columns: min(26%, 8rem) minmax(0, 1fr) 36px;
    align-items: center;
    gap: 0;
    padding: 0.6rem 0 0.6rem;
    padding-inline-start: 0.6rem;
  }

  li > div:nth-child(2) {
    padding-inline-start: 0.6rem;
    font-size: 0.9375rem;
  }

  @media (hover: hover) {
    li:has(.whole:hover) {
      border-color: var(--accent);
    }
  }

  .result {
    --emblem: min(12vw, 48px);
    display: flex;
    justify-content: center;
  }

  h2 {
    font: inherit;
    font-weight: 600;
  }

  .whole {
    max-width: 100%;
    padding: 0;
    border: 0;
    background: none;
    text-align: start;
    outline: none;
    cursor: pointer;
  }

  /* The title takes a tap anywhere on the card. */
  .whole::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: 1rem;
    outline-offset: -3px;
  }

  .whole:focus-visible::after {
    outline: 3px solid var(--accent);
  }

  .tag {
    width: fit-content;
    max-width: 100%;
    color: var(--muted);
  }

  .urgent {
    margin-block: 2px;
    padding-inline: 0.6em;
    border: 1px solid transparent;
    border-radius: 0.8em;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }

  .excerpt {
    overflow: hidden;
    font-style: italic;
    white-space: nowrap;
    text-overflow: ellipsis;
  }

  .note {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.8em;
  }

  .more {
    --icon: 22px;
    position: relative;
    align-self: stretch;
    padding: 0;
    outline-offset: -3px;
  }
</style>
