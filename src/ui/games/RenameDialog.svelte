<script lang="ts">
  import { untrack } from 'svelte';
  import { isNobody, nameLength, personKey } from '../../game/player';
  import { LIMITS } from '../../game/rules';
  import type { Library } from '../../state/library.svelte';
  import { inSentence } from '../../words/names';
  import Dialog from '../common/Dialog.svelte';

  const { library, name, onclose }: { library: Library; name: string; onclose: () => void } =
    $props();
  const id = $props.id();

  let typed = $state(untrack(() => name));
  const wanted = $derived(typed.trim());
  const others = $derived(library.names.filter((known) => personKey(known) !== personKey(name)));
  const twin = $derived(others.find((known) => personKey(known) === personKey(wanted)));
  const problem = $derived.by(() => {
    if (wanted === '') return 'A name cannot be empty.';
    if (isNobody(wanted)) return 'That name is nobody in particular, so it keeps no record.';
    return nameLength(wanted) > LIMITS.name ? `A name has at most ${LIMITS.name} characters.` : '';
  });

  function rename(event: SubmitEvent) {
    event.preventDefault();
    if (problem) return;
    void library.rename(name, wanted);
    onclose();
  }
</script>

<Dialog title="Rename {inSentence(name)}" {onclose}>
  <form {id} class="stack" onsubmit={rename}>
    <label class="field">
      New name, in every game
      <input bind:value={typed} aria-invalid={problem !== ''} dir="auto" data-initial-focus />
    </label>
    {#if problem}
      <p class="problem" role="alert">{problem}</p>
    {:else if twin}
      <p role="alert">
        {inSentence(twin)} has games already. The two become one person, which cannot be undone.
      </p>
    {/if}
  </form>
  {#snippet footer()}
    <button class="button primary" form={id}>{twin ? 'Merge the two' : 'Rename'}</button>
  {/snippet}
</Dialog>
