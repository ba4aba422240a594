<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t as fault } from 'words:faults';
  import { t } from 'words:share';
  import Dialog from '../../app/controls/Dialog.svelte';
  import RadioGroup from '../../app/controls/RadioGroup.svelte';
  import { getServices } from '../../app/services';
  import { findLink } from '../../game/find-link';
  import { DEFAULT_RULES, PRESETS, type Rules } from '../../game/rules';
  import { namesItsRules, readText, TEXT_LIMITS } from '../../game/text/read';
  import { readClipboard, readFile } from '../../platform/share';
  import { describeSetup } from '../../words/game';
  import { describeLinkFault } from '../../words/links';
  import { fittingRules } from './fitting-rules';
  import { openStudy } from './open-study';

  /** One box for a link, a message that holds one, or game text. */
  const { file, onclose }: { file?: Blob; onclose: () => void } = $props();
  const services = getServices();
  let message = $state('');
  let problem = $state('');
  let picker: HTMLInputElement;

  const { rules: usual, ownRules = usual } = services.preferences.values.newGame;
  const CHOICES = [
    ...new Map(
      [...PRESETS.map(({ rules }) => rules), { ...DEFAULT_RULES, stones: 4 }, usual, ownRules].map(
        (rules) => [describeSetup(rules), rules],
      ),
    ).values(),
  ];
  /** Set once a text that names no rules has been given. */
  let rules = $state.raw<Rules>();

  function open() {
    // Game text may have a link in a comment.
    const found = namesItsRules(message) ? null : findLink(message);
    if (found && (found.ok || found.code !== 'link.none')) {
      if (!found.ok) return (problem = describeLinkFault(found));
      services.router.go(found.value);
      return onclose();
    }
    const mustAsk = !rules && found !== null;
    const fitting = mustAsk ? fittingRules(message, [usual, ...CHOICES]) : rules;
    const read = readText(message, fitting ?? usual);
    if (mustAsk && (read.ok || read.code === 'illegal-move'))
      rules = CHOICES.find((each) => describeSetup(each) === describeSetup(fitting ?? usual));
    if (!read.ok) return (problem = fault('text.refused', { cause: read }));
    if (mustAsk) return;
    openStudy(services, read.value.game, { tree: read.value.tree, tags: [] });
    onclose();
  }

  function take(text: string | null, failure: string) {
    if (text === null) return (problem = failure);
    [message, problem, rules] = [text, '', undefined];
    open();
  }

  async function takeFile(given: Blob | undefined) {
    if (!given) return;
    // UTF-16 takes twice the room.
    if (given.size > 2 * TEXT_LIMITS.bytes + 2)
      return (problem = fault('text.refused', { cause: { code: 'text.too-long' } }));
    const text = await readFile(given).catch(() => null);
    take(text?.includes('\ufffd') ? null : text, t('paste.unreadable'));
    picker.value = '';
  }

  onMount(() => void takeFile(untrack(() => file)));
</script>

<Dialog title={t('open-link')} {onclose}>
  <label class="field">
    {t('paste.label')}
    <textarea
      bind:value={message}
      rows="4"
      dir="auto"
      data-initial-focus
      oninput={() => (problem = '')}></textarea>
  </label>
  {#if rules}
    <RadioGroup
      legend={t('paste.rules')}
      options={CHOICES.map((each) => [each, describeSetup(each)])}
      value={rules}
      onchange={(chosen) => ([rules, problem] = [chosen, ''])}
      note={t('paste.rules.line')}
      stacked
    />
  {/if}
  <input bind:this={picker} type="file" hidden onchange={() => takeFile(picker.files?.[0])} />
  {#snippet footer()}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <button class="button" onclick={() => picker.click()}>{t('paste.file')}</button>
    <button
      class={['button', { primary: !message }]}
      onclick={async () => take(await readClipboard(), t('paste.blocked'))}
    >
      {t('paste')}
    </button>
    <button class={['button', { primary: message }]} onclick={open}>{t('paste.open')}</button>
  {/snippet}
</Dialog>

<style>
  .problem {
    min-width: 100%;
  }
</style>
