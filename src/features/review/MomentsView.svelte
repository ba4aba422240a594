<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:review';
  import Action from '../../app/controls/Action.svelte';
  import HomeLink from '../../app/controls/HomeLink.svelte';
  import IconButton from '../../app/controls/IconButton.svelte';
  import * as icons from '../../app/controls/icons';
  import Page from '../../app/controls/Page.svelte';
  import { addressOf } from '../../app/router.svelte';
  import { getServices } from '../../app/services';
  import { seatingOf } from '../../board/table-options';
  import { opponentOf } from '../../game/player';
  import { playersHere } from '../../game/record';
  import type { StoredReview } from '../../storage/reviews';
  import type { SavedGame } from '../../storage/slots';
  import { namesOf } from '../../words/game';
  import MomentCard from './MomentCard.svelte';
  import { momentsOf } from './moments';
  import ReviewProgress from './ReviewProgress.svelte';
  import { reviewOf } from './reviews';

  const props: { game: SavedGame; known?: StoredReview; query?: string } = $props();
  const { game, known } = untrack(() => ({ ...props }));
  const { key, record } = game;
  const services = getServices();
  const { people, router } = services;

  const players = [record.near, opponentOf(record.near)].filter((each) =>
    playersHere(record).includes(each),
  );
  const you = record.kind === 'played' && players.length === 1 ? players[0] : undefined;
  const names = namesOf(record, people, you);
  const seating = seatingOf(record, people, { names, you });

  const review = reviewOf(game, services, known);
  untrack(() => void review.run(players));
  const isReady = $derived(review.hasJudged(players));
  // The other side's moves are still being reviewed, which must not deal the cards again.
  const moments = $derived(
    isReady
      ? untrack(() =>
          players.flatMap((player) =>
            momentsOf(review.timeline, player, review.judged, review.analyses),
          ),
        )
      : [],
  );
  let card = $derived(Number(new URLSearchParams(props.query).get('card')));
  const place = $derived(moments[card - 1] ? card - 1 : 0);
  const [moment, next] = $derived([moments[place], moments[place + 1]]);
  const onward = $derived.by(() => {
    if (!next) return t('done');
    return next.player === moment!.player
      ? t('next')
      : t('card.next-player', { name: names[next.player] });
  });

  function turnBy(cards: number) {
    card = place + 1 + cards;
    router.remember({ screen: 'review', key, query: `card=${card}` });
  }

  function goOn() {
    if (next) turnBy(1);
    else
      router.go(
        { screen: services.games.inPlay?.key === key ? 'play' : 'games' },
        { replace: true },
      );
  }
</script>

{#snippet back()}<HomeLink />{/snippet}

{#snippet menu()}
  <a class="button small quiet" href={addressOf({ screen: 'review', key, part: 'full' })}>
    {t('full-review')}
  </a>
{/snippet}

{#snippet earlier()}
  <IconButton
    icon={icons.back}
    label={t('back')}
    disabled={place === 0}
    onclick={() => turnBy(-1)}
  />
{/snippet}

{#snippet later(isTold: boolean)}
  <Action icon={next ? icons.next : icons.check} label={onward} primary={isTold} onclick={goOn} />
{/snippet}

{#if moment}
  <MomentCard {moment} {seating} {back} {menu} {earlier} {later} />
{:else}
  <Page title={t('review')} corner={menu}><ReviewProgress {review} /></Page>
{/if}

<style>
  a {
    max-width: max(5rem, 20vw);
    padding-inline: 0.3rem;
    color: var(--accent);
    line-height: 1.1;
  }
</style>
