<script lang="ts">
  import { t } from 'words:people';
  import Icon from '../../app/controls/Icon.svelte';
  import * as icons from '../../app/controls/icons';
  import Page from '../../app/controls/Page.svelte';
  import { getServices } from '../../app/services';
  import Emblem from '../../board/Emblem.svelte';
  import type { Person } from '../../game/people';
  import { playersHere, sideOf } from '../../game/record';
  import { callPerson } from '../../words/game';
  import PersonDialog from './PersonDialog.svelte';

  const { people, router, inbox } = getServices();
  const friends = $derived(people.all.filter(({ here }) => !here));
  let editing = $state.raw<{ person?: Person } | null>(null);

  const isAwaited = ({ id }: Person) =>
    inbox.games.some(({ record }) => playersHere(record).includes(sideOf(record, id, people)!));

  function choose({ id }: Person) {
    people.choose(id);
    router.go({ screen: 'home' });
  }
</script>

{#snippet card(person: Person)}
  {const name = $derived(callPerson(person))}
  <li>
    <button
      class="card"
      data-person={person.id}
      aria-current={person.id === people.current.id}
      onclick={() => choose(person)}
    >
      <Emblem name={person.face} />
      <bdi>{name}</bdi>
      {#if isAwaited(person)}<span class="note">{t('awaited')}</span>{/if}
    </button>
    <button
      class="button quiet round edit"
      aria-label={t('edit', { name })}
      title={t('edit', { name })}
      onclick={() => (editing = { person })}
    >
      <Icon path={icons.edit} />
    </button>
  </li>
{/snippet}

<Page title={t('screen.people')}>
  <ul>
    {#each people.all.filter(({ here }) => here) as person (person.id)}{@render card(person)}{/each}
    <li>
      <button class="card add" onclick={() => (editing = {})}>
        <span><Icon path={icons.plus} /></span>
        {t('add.title')}
      </button>
    </li>
  </ul>
  {#if friends.length > 0}
    <h2>{t('friends')}</h2>
    <ul>
      {#each friends as person (person.id)}{@render card(person)}{/each}
    </ul>
  {/if}
</Page>

{#if editing}<PersonDialog person={editing.person} onclose={() => (editing = null)} />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 8.5rem), 1fr));
    gap: 0.6rem;
  }

  li {
    position: relative;
  }

  .card {
    --emblem: 72px;
    justify-items: center;
    gap: 0.3rem;
    width: 100%;
    height: 100%;
    padding: 1.4rem 0.5rem 0.8rem;
    border-width: 3px;
    font-weight: 600;
    line-height: 1.2;
    cursor: pointer;
  }

  bdi {
    max-width: 100%;
  }

  [aria-current='true'] {
    border-color: var(--accent);
  }

  .add {
    border: 2px dashed var(--line);
    background: none;
    font-weight: 500;
  }

  .add span {
    --icon: 36px;
    display: grid;
    place-items: center;
    height: 72px;
  }

  .edit {
    --icon: 18px;
    position: absolute;
    inset-block-start: 0;
    inset-inline-end: 0;
    color: var(--muted);
  }
</style>
