<script lang="ts">
  import { t } from 'words:opponents';
  import { ladderOf } from '../../app/ladder.svelte';
  import { addressOf } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import { gainSince } from '../../game/rating';

  const WEEK_MS = 7 * 24 * 3600 * 1000;
  const GAMES_DRAWN = 20;

  const services = getServices();
  const ladder = ladderOf(services);
  const { career } = $derived(ladder);
  const { child } = $derived(services.people.current);
  const ratings = $derived(career?.course.slice(-GAMES_DRAWN).map(({ rating }) => rating) ?? []);
  const points = $derived.by(() => {
    const [least, most] = [Math.min(...ratings) - 10, Math.max(...ratings) + 10];
    const place = (rating: number, i: number) =>
      `${(90 * i) / (ratings.length - 1)},${(36 * (most - rating)) / (most - least)}`;
    return ratings.length > 1 ? ratings.map(place).join(' ') : '';
  });

  ladder.keepNoting(() => ({ person: services.people.current, career }));
</script>

{#if career && ratings.length > 0}
  {const gain = $derived(gainSince(career, services.clock.now() - WEEK_MS))}
  <a class={{ card: child }} href={addressOf({ screen: 'games', tab: 'records' })}>
    <span>
      <span class="note">{t('rating.yours')}</span>
      <b data-rating={ratings.at(-1)}>{ratings.at(-1)}</b>
      {#if gain > 0}<span class="gain">{t('rating.week', { gain })}</span>{/if}
    </span>
    <svg viewBox="0 0 90 36" aria-hidden="true"><polyline {points} /></svg>
  </a>
{:else if career && career.seat !== null && !child}
  <p class="note">{t('rating.soon')}</p>
{/if}

<style>
  a {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    min-width: 0;
    color: inherit;
    line-height: 1.15;
    text-decoration: none;
  }

  .card {
    flex: none;
    grid-column: 1 / -1;
  }

  a .note {
    display: block;
  }

  b {
    font: 700 1.7rem / 1.15 var(--serif);
    font-variant-numeric: lining-nums;
  }

  .gain {
    color: var(--accent);
    font-size: 0.875rem;
    font-weight: 600;
    display: inline-block;
  }

  svg {
    flex: 0 9 90px;
    min-width: 0;
    height: 36px;
    overflow: visible;
    fill: none;
    stroke: var(--accent);
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
