<script lang="ts">
  import { t } from 'words:friend';
  import IconButton from '../../app/controls/IconButton.svelte';
  import * as icons from '../../app/controls/icons';
  import { personHere } from '../../app/person-here';
  import { getServices } from '../../app/services';
  import { opponentOf } from '../../game/player';
  import { namesOf } from '../../words/game';
  import { OwnName } from '../people';
  import { getGameStore, PlayScreen, type Additions, type GameInPlay } from '../play';
  import Bubble from './Bubble.svelte';
  import { FriendTable } from './friend-table.svelte';
  import JoinPanel from './JoinPanel.svelte';
  import LinkTurn from './LinkTurn.svelte';
  import ReactionDialog from './ReactionDialog.svelte';

  const { game }: { game: GameInPlay } = $props();
  const services = getServices();
  const table = new FriendTable(() => game, services, getGameStore());
  const names = $derived(namesOf(game.record, services.people, game.you));
  let isReacting = $state(false);

  const focusJoin = () => document.querySelector<HTMLElement>('[data-join]')?.focus();

  const added: Additions = $derived({
    steps: table.steps,
    own,
    caption: (plain, voice) => table.caption(plain, voice),
    field: table.asksName && !game.hint ? field : undefined,
    tools: table.status === 'asked' ? tools : undefined,
    menu: table.menu,
    live: table.hook,
  });
</script>

{#snippet own({ share }: { share: () => void })}
  {#if table.own === 'send'}
    <LinkTurn {game} onblocked={share} />
  {:else}
    <IconButton
      icon={icons.smile}
      label={t('react')}
      disabled={!!table.mine}
      onclick={() => (isReacting = true)}
    />
  {/if}
{/snippet}

{#snippet field()}
  {#key game.key}<OwnName
      id={personHere(game, services.people)!.id}
      compact
      ondone={focusJoin}
    />{/key}
{/snippet}

{#snippet tools()}
  <JoinPanel terms={table.terms} onjoin={() => table.join()} ondecline={() => table.decline()} />
{/snippet}

{#if table.status}<PlayScreen {game} {added} />{/if}

{#if table.hook}
  <Bubble word={table.theirs} name={names[opponentOf(game.record.near)]} edge="far" />
  <Bubble word={table.mine} name={names[game.record.near]} edge="near" />
{/if}
{#if isReacting}
  <ReactionDialog onchoose={(word) => table.react(word)} onclose={() => (isReacting = false)} />
{/if}
