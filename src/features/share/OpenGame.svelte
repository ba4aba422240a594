<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t } from 'words:share';
  import Dialog from '../../app/controls/Dialog.svelte';
  import RadioGroup from '../../app/controls/RadioGroup.svelte';
  import { getServices } from '../../app/services';
  import { describeSetup } from '../../words/game';
  import { GameOpener } from './game-opener.svelte';
  import TextPreview from './TextPreview.svelte';
  import '../../app/fields.css';

  /** One box for a link, a message that holds one, or game text. */
  const { file, onclose }: { file?: Blob; onclose: () => void } = $props();
  const opener = new GameOpener(getServices(), () => onclose());
  const { question, preview, problem } = $derived(opener);
  const hasText = $derived(opener.message !== '' || question !== undefined);
  let picker: HTMLInputElement;
  let box: HTMLTextAreaElement;

  // Pasting scrolls to the text's end, but it is checked against the preview from its start.
  $effect(() => {
    if (question) box.scrollTop = 0;
  });

  function takeFile(given: Blob | undefined) {
    if (given) void opener.takeFile(given);
    // Or picking the same file again would go unnoticed.
    picker.value = '';
  }

  onMount(() => takeFile(untrack(() => file)));
</script>

<Dialog title={t('open-link')} {onclose}>
  <label class="field">
    <span class={{ 'visually-hidden': question }}>{t('paste.label')}</span>
    <textarea bind:this={box} bind:value={opener.message} rows="4" dir="auto" data-initial-focus
    ></textarea>
  </label>
  <div class="preview" aria-live="polite">
    {#if preview}<TextPreview game={preview.game} asides={preview.asides} />{/if}
  </div>
  {#if question}
    <RadioGroup
      legend={t('paste.rules')}
      options={question.choices.map((each) => [each, describeSetup(each)])}
      value={question.rules}
      onchange={(rules) => opener.choose(rules)}
      note={t('paste.rules.line')}
      look="stacked"
    />
  {/if}
  <input bind:this={picker} type="file" hidden onchange={() => takeFile(picker.files?.[0])} />
  {#snippet footer()}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <button class="button" onclick={() => picker.click()}>{t('paste.file')}</button>
    <button class={['button', { primary: !hasText }]} onclick={() => opener.paste()}>
      {t('paste')}
    </button>
    <button class={['button', { primary: hasText }]} onclick={() => opener.open()}>
      {t('paste.open')}
    </button>
  {/snippet}
</Dialog>

<style>
  .problem {
    min-width: 100%;
  }

  /* Out of the layout, but still there for a screen reader to watch. */
  .preview:empty {
    position: absolute;
  }
</style>
