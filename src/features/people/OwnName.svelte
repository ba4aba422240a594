<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:people';
  import { getServices } from '../../app/services';
  import { nameFrom, type PersonId } from '../../game/player';
  import { Roster } from './roster';
  import '../../app/fields.css';

  /** The name that a person's links carry. It is saved as it is typed. */
  const {
    id: personId,
    compact = false,
    ondone,
  }: { id: PersonId; compact?: boolean; ondone?: () => void } = $props();
  const services = getServices();
  const { people } = services;
  const id = $props.id();

  const person = people.find(untrack(() => personId))!;
  const given = person.name ?? '';
  let problem = $state('');

  function rename(typed: string) {
    problem = new Roster(services).nameProblem(typed, person.id) ?? '';
    // A refused name must not leave the part of it that was typed on the way.
    people.describe(person.id, { name: nameFrom(problem ? given : typed) });
  }

  function finish(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (!compact || event.key !== 'Enter') return;
    // The same press must not work whatever takes the focus.
    event.preventDefault();
    event.currentTarget.blur();
    ondone?.();
  }
</script>

<div class={['field', { compact }]}>
  <label for={id} class={{ 'visually-hidden': compact }}>{t('own-name')}</label>
  <input
    {id}
    value={given}
    placeholder={t('own-name')}
    aria-invalid={problem !== ''}
    autocomplete="nickname"
    enterkeyhint="done"
    dir="auto"
    oninput={({ currentTarget }) => rename(currentTarget.value)}
    onkeydown={finish}
  />
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</div>

<style>
  .compact {
    position: relative;
    width: 11rem;
    max-width: 100%;
  }

  .compact input {
    padding-block: 0;
    border-color: var(--accent);
    background: var(--surface);
  }

  .compact p {
    position: absolute;
    inset-block-end: calc(100% + 6px);
    inset-inline: 0;
    padding: 0.3rem 0.5rem;
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 0.8125rem;
  }
</style>
