<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:setup';
  import Dialog from '../../app/controls/Dialog.svelte';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import { getServices } from '../../app/services';
  import FacePicker, { optionFor, type FaceOption } from '../../board/FacePicker.svelte';
  import type { ListedGame } from '../../storage/slots';
  import { canPlayLive, InviteButton } from '../friend';
  import { OwnName, PersonDialog } from '../people';
  import { getGameStore } from '../play';
  import { NewGame } from './new-game.svelte';
  import TermsLine from './TermsLine.svelte';

  interface Props {
    against: 'table' | 'friend';
    recent: readonly ListedGame[];
    onclose: () => void;
  }

  const { against, recent, onclose }: Props = $props();
  const services = getServices();
  const { people } = services;
  const newGame = untrack(() => new NewGame(against, services, getGameStore(), recent));
  const isNameless = people.current.name === null;
  const nobody = (emblem: 'sun' | 'moon', label: string): FaceOption<null> => ({
    value: null,
    emblem,
    label,
  });
  let adding = $state(false);
</script>

{#if adding}
  <PersonDialog onadded={({ id }) => newGame.seat('far', id)} onclose={() => (adding = false)} />
{:else}
  <Dialog title={t(`home.${against === 'table' ? 'together' : against}`)} {onclose}>
    {#if against === 'table'}
      {#each ['near', 'far'] as const as edge (edge)}
        <FacePicker
          legend={t(`edge.${edge}`)}
          options={[
            ...people.all.filter(({ here, id }) => here || id === people.current.id).map(optionFor),
            nobody(edge === 'near' ? 'sun' : 'moon', t('guest')),
          ]}
          value={newGame[edge]}
          onchange={(id) => newGame.seat(edge, id)}
        >
          {#if edge === 'far'}
            <button class="button quiet" onclick={() => (adding = true)}>
              <span class="add"><Icon path={icons.plus} /></span>
              {t('add')}
            </button>
          {/if}
        </FacePicker>
      {/each}
    {:else}
      {#if !canPlayLive(services)}<p>{t('new-game.by-link')}</p>{/if}
      {#if people.all.length > 1}
        <FacePicker
          legend={t('new-game.who')}
          options={[
            nobody('moon', t('new-game.new-friend')),
            ...people.all.filter(({ id }) => id !== newGame.near).map(optionFor),
          ]}
          value={newGame.far}
          onchange={(id) => newGame.seat('far', id)}
        />
      {/if}
      {#if isNameless}<OwnName id={people.current.id} />{/if}
    {/if}
    <TermsLine {newGame} />
    {#snippet footer()}
      {const { problem, openMatch } = $derived(newGame)}
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
      {#if openMatch}
        <p class="note">{t('match.open')}</p>
        <button class="button primary" onclick={() => newGame.resume(openMatch)}>
          {t('match.resume')}
        </button>
      {/if}
      {#if against === 'friend' && canPlayLive(services)}
        <InviteButton start={(secret) => newGame.start(secret)} disabled={!!problem} />
        <button class="button quiet" onclick={() => newGame.start()}>{t('new-game.links')}</button>
      {:else}
        <button
          class={['button', { primary: !openMatch }]}
          data-initial-focus
          onclick={() => newGame.start()}
        >
          {t('new-game.start')}
        </button>
      {/if}
    {/snippet}
  </Dialog>
{/if}

<style>
  .problem,
  .note {
    min-width: 100%;
  }

  .add {
    --icon: 24px;
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    border-radius: 50%;
    background: var(--raised);
  }
</style>
