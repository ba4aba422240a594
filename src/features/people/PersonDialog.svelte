<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:people';
  import Dialog from '../../app/controls/Dialog.svelte';
  import Toggle from '../../app/controls/Toggle.svelte';
  import { getServices } from '../../app/services';
  import FacePicker, { optionFor } from '../../board/FacePicker.svelte';
  import type { Person } from '../../game/people';
  import type { PersonId } from '../../game/player';
  import { callPerson } from '../../words/game';
  import { Roster } from './roster';
  import '../../app/fields.css';

  interface Props {
    /** Without one, somebody is added. */
    person?: Person;
    onadded?: (person: Person) => void;
    onclose: () => void;
  }

  const { person: given, onadded, onclose }: Props = $props();
  const services = getServices();
  const { people } = services;
  const roster = new Roster(services);
  const person = untrack(() => given);
  const id = $props.id();

  const faces = roster.facesFor(person);

  let typed = $state(person?.name ?? '');
  let face = $state(person?.face ?? people.freeFace);
  let child = $state(person?.child ?? false);
  let isJoining = $state(false);
  let into = $state<PersonId | null>(null);
  const problem = $derived(roster.nameProblem(typed, person?.id));
  const others = $derived(people.all.filter((each) => each.id !== person?.id));

  function finish(change: () => void) {
    change();
    onclose();
  }

  function save(event: SubmitEvent) {
    event.preventDefault();
    if (problem) return;
    if (person) return finish(() => roster.describe(person, { typed, face, child }));
    const added = roster.add({ typed, face, child });
    finish(() => onadded?.(added));
  }

  function askToJoin() {
    into = roster.namesake(typed, person!.id)?.id ?? null;
    isJoining = true;
  }
</script>

{#if person && isJoining}
  <Dialog title={t('join')} {onclose}>
    <FacePicker
      legend={t('join.who', { name: callPerson(person) })}
      options={others.map(optionFor)}
      value={into}
      onchange={(chosen) => (into = chosen)}
    />
    <p class="note">{t('join.line')}</p>
    {#snippet footer()}
      <button class="button" onclick={() => (isJoining = false)}>{t('back')}</button>
      <button
        class="button primary"
        disabled={into === null}
        onclick={() => finish(() => roster.join(person, people.find(into)!))}
      >
        {t('join.do')}
      </button>
    {/snippet}
  </Dialog>
{:else}
  <Dialog title={person ? callPerson(person) : t('add.title')} {onclose}>
    <form {id} class="stack" onsubmit={save}>
      <label class="field">
        {t(person?.here === false ? 'name.friend' : 'name')}
        <input
          bind:value={typed}
          placeholder={person?.ownName ?? t(`face.${face}`)}
          aria-invalid={problem !== null}
          autocomplete="off"
          dir="auto"
        />
      </label>
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
      <FacePicker
        legend={t('face')}
        options={faces.map((each) => ({ value: each, emblem: each, label: t(`face.${each}`) }))}
        value={face}
        onchange={(chosen) => (face = chosen)}
        bare
      />
      {#if person?.here !== false}
        <Toggle
          label={t('child')}
          note={t('child.line')}
          checked={child}
          onchange={(checked) => (child = checked)}
        />
      {/if}
    </form>
    {#if person && others.length > 0}
      <div class="row fill">
        <button class="button" onclick={askToJoin}>{t('join')}</button>
        <button class="button" onclick={() => finish(() => roster.remove(person))}>
          {t('remove')}
        </button>
      </div>
    {/if}
    {#snippet footer()}
      <button class="button primary" form={id}>{t(person ? 'save' : 'add')}</button>
    {/snippet}
  </Dialog>
{/if}
