<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:study';
  import Dialog from '../../app/controls/Dialog.svelte';
  import Toggle from '../../app/controls/Toggle.svelte';
  import { getServices } from '../../app/services';
  import { isoDay } from '../../game/clock';
  import { writeLink } from '../../game/link';
  import { amongGuests } from '../../game/guests';
  import { seal } from '../../game/seal';
  import { writeText } from '../../game/text/write';
  import { copy, download } from '../../platform/share';
  import { describeSetup } from '../../words/game';
  import { getGameStore } from '../play';
  import { OpenGame, ShareDialog, urlOf } from '../share';
  import { positionLink } from './positions';
  import type { Study } from './study.svelte';
  import '../../app/fields.css';

  interface Props {
    study: Study;
    onopen: (next: 'edit' | 'play') => void;
    onclose: () => void;
  }

  const { study, onopen, onclose }: Props = $props();
  const { router, notices, clock, people, preferences } = getServices();
  const store = getGameStore();
  const inPlay = $derived(store.current);
  const { notebook } = $derived(study);
  let step = $state<'menu' | 'share' | 'open'>('menu');
  const [title, ...rest] = untrack(() => study.tree.get('')!.comment.split('\n'));
  const text = () => writeText(amongGuests(study.game, people), notebook.page);

  /** The menu closes first, so that a second tap does nothing. */
  const closing = (action: () => unknown) => () => {
    void action();
    onclose();
  };

  function save() {
    study.save();
    notices.pop(t('menu.is-saved'));
  }

  const saveCopy = () => router.go({ screen: 'replay', key: notebook.saveCopy() });

  function leaveForGameInPlay() {
    study.setAside();
    router.go({ screen: 'analyse', query: writeLink(inPlay!.record) });
  }

  async function copyText() {
    const copied = await copy(text());
    notices.pop(t(copied ? 'menu.copied' : 'menu.blocked'), { problem: !copied });
  }

  const saveFile = () =>
    download(new File([text()], `kalah-${isoDay(clock.now())}.txt`, { type: 'text/plain' }));
</script>

{#if step === 'share'}
  <ShareDialog
    title={t('analyse.share')}
    url={urlOf({ screen: 'analyse', query: seal(writeLink(positionLink(study.timeline))) })}
    {onclose}
  />
{:else if step === 'open'}
  <OpenGame {onclose} />
{:else}
  <Dialog title={t('menu.title')} {onclose}>
    <p class="note">{describeSetup(study.original.rules)}</p>
    <div class="row fill">
      <button class="button" onclick={() => onopen('edit')}>{t('analyse.edit')}</button>
      {#if !study.timeline.over}
        <button class="button" onclick={() => onopen('play')}>{t('analyse.play-out')}</button>
      {/if}
    </div>
    <Toggle
      label={t('menu.values')}
      checked={preferences.values.showsValues}
      onchange={(showsValues) => preferences.change({ showsValues })}
    />
    <label class="field">
      {t('menu.name')}
      <input
        dir="auto"
        maxlength="60"
        value={title}
        oninput={(event) => study.comment([event.currentTarget.value, ...rest].join('\n'), '')}
      />
    </label>
    {#if notebook.isSaved}
      <p>{t('menu.is-saved')}</p>
    {:else}
      <button class="button primary" onclick={closing(save)}>{t('menu.save')}</button>
    {/if}
    <div class="row fill">
      <button class="button" onclick={closing(copyText)}>{t('menu.copy')}</button>
      <button class="button" onclick={closing(saveFile)}>{t('menu.file')}</button>
      <button class="button" onclick={() => (step = 'share')}>{t('analyse.share')}</button>
      <button class="button" onclick={() => (step = 'open')}>{t('open-link')}</button>
      {#if notebook.record.kind !== 'study'}
        <button class="button" onclick={closing(saveCopy)}>{t('menu.as-study')}</button>
      {/if}
      {#if notebook.isChanged}<button class="button" onclick={closing(() => study.discard())}>
          {t('menu.discard')}
        </button>{/if}
    </div>
    {#if inPlay && notebook.key !== inPlay.key}
      <button class="button" onclick={closing(leaveForGameInPlay)}>
        {t(inPlay.over ? 'analyse.last' : 'analyse.own')}
      </button>
    {/if}
  </Dialog>
{/if}
