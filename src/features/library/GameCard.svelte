<script lang="ts">
  import { t } from 'words:library';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import { addressOf } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import Emblem, { emblemsOf } from '../../board/Emblem.svelte';
  import MiniBoard from '../../board/MiniBoard.svelte';
  import { PLAYERS } from '../../game/player';
  import { seatOf } from '../../game/timeline';
  import type { ListedGame } from '../../storage/slots';
  import { describeRules, describeScore } from '../../words/game';
  import { describeDay, describeStanding, titlesOf } from '../../words/library';
  import { getGameInPlay } from '../play';

  const {
    listed,
    midMatch,
    onshare,
    ondelete,
  }: { listed: ListedGame; midMatch: boolean; onshare: () => void; ondelete: () => void } =
    $props();
  const { key, record, summary, outcome } = $derived(listed);
  const { router } = getServices();
  const game = getGameInPlay();
  const [first, second] = $derived(titlesOf(record));
  const rules = $derived(describeRules(record.rules));
  const id = $props.id();

  function resume() {
    if (game.key !== key) game.open(listed);
    router.go({ screen: 'play' });
  }
</script>

<li class="card" data-game={key}>
  <div class="about">
    {#if outcome.winner === null}
      <MiniBoard cells={summary.position.cells} near={seatOf(summary, record.near)} />
    {:else}
      <!-- A picture only: the words beside it say the same. -->
      <div class="result" aria-hidden="true">
        {#each PLAYERS.filter((player) => outcome.winner === 'draw' || outcome.winner === player) as player (player)}
          <Emblem name={emblemsOf(record)[player]} />
        {/each}
        {#if record.resigned === null}{describeScore(outcome)}{:else}<Icon path={icons.flag} />{/if}
      </div>
    {/if}
    <div {id}>
      <h2>{t('versus', { first, second })}</h2>
      <p>{describeStanding(record, outcome)}</p>
      <p class="note">
        {record.remote ? t('card.by-link', { rules }) : rules} ·
        <time>{describeDay(record.updatedAt)}</time>
      </p>
    </div>
  </div>
  <div class="row">
    {#if outcome.winner === null || midMatch}
      <button class="button primary" aria-describedby={id} onclick={resume}>{t('continue')}</button>
    {:else}
      <a class="button" href={addressOf({ screen: 'review', key })} aria-describedby={id}>
        {t('review')}
      </a>
    {/if}
    <a class="button" href={addressOf({ screen: 'replay', key })} aria-describedby={id}>
      {t('replay')}
    </a>
    <button
      class="button quiet icon"
      aria-label={t('share')}
      title={t('share')}
      aria-describedby={id}
      onclick={onshare}
    >
      <Icon path={icons.share} />
    </button>
    <button
      class="button quiet icon"
      aria-label={t('delete')}
      title={t('delete')}
      aria-describedby={id}
      onclick={ondelete}
    >
      <Icon path={icons.bin} />
    </button>
  </div>
</li>

<style>
  li {
    gap: 0.5rem;
    padding: 0.75rem;
    content-visibility: auto;
    contain-intrinsic-size: auto 7.5rem;
  }

  .about {
    display: grid;
    grid-template-columns: min(34%, 10rem) minmax(0, 1fr);
    align-items: center;
    gap: 0.75rem;
  }

  .result {
    --emblem: 28px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 4px 6px;
    padding: 6px 2px;
    border-radius: var(--radius);
    background: var(--raised);
    font-size: 17px;
    font-weight: 700;
  }

  h2 {
    font: inherit;
    font-weight: 600;
  }

  time {
    display: inline-block;
  }

  .row {
    gap: 0.3rem;
  }

  .row > * {
    padding-inline: min(0.9rem, 2.2vw);
  }

  .icon {
    min-width: 40px;
    padding: 0;
  }

  :not(.icon) + .icon {
    margin-left: auto;
  }

  @media (min-width: 46rem) {
    li {
      grid-template-columns: minmax(0, 1fr) auto;
      contain-intrinsic-size: auto 4.2rem;
    }

    .about {
      grid-template-columns: 8rem minmax(0, 1fr);
    }
  }
</style>
