<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:library';
  import Dialog from '../../app/controls/Dialog.svelte';
  import { isTooLong, MAX_NAME, personKey, personOf, profile } from '../../game/player';
  import { peopleIn } from '../../game/standings';
  import type { Library } from './library.svelte';

  const { library, name, onclose }: { library: Library; name: string; onclose: () => void } =
    $props();
  const id = $props.id();

  let typed = $state(untrack(() => name));
  const wanted = $derived(typed.trim());
  const people = $derived(peopleIn(library.games.map(({ record }) => record)));
  const others = $derived(people.filter((known) => personKey(known) !== personKey(name)));
  const twin = $derived(others.find((known) => personKey(known) === personKey(wanted)));
  const problem = $derived.by(() => {
    if (wanted === '') return t('rename.empty');
    if (profile(wanted).name === null) return t('rename.nobody');
    if (
      twin &&
      library.games.some(({ record }) =>
        [name, twin].every((each) => record.players.map(personOf).includes(personKey(each))),
      )
    ) {
      return t('rename.met', { name: twin });
    }
    return isTooLong(wanted) ? t('long-name', { max: MAX_NAME }) : '';
  });

  function rename(event: SubmitEvent) {
    event.preventDefault();
    if (problem) return;
    void library.rename(name, wanted);
    onclose();
  }
</script>

<Dialog title={t('rename.person', { name })} {onclose}>
  <form {id} class="stack" onsubmit={rename}>
    <label class="field">
      {t('rename.label')}
      <input bind:value={typed} aria-invalid={problem !== ''} dir="auto" data-initial-focus />
    </label>
    {#if problem}
      <p class="problem" role="alert">{problem}</p>
    {:else if twin}
      <p role="alert">
        {t('rename.twin', { name: twin })}
      </p>
    {/if}
  </form>
  {#snippet footer()}
    <button class="button primary" form={id}>{twin ? t('rename.merge') : t('rename')}</button>
  {/snippet}
</Dialog>
