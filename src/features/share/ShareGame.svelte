<script lang="ts">
  import { t } from 'words:share';
  import RadioGroup from '../../app/controls/RadioGroup.svelte';
  import { allSent } from '../../game/correspondence';
  import { opponentOf } from '../../game/player';
  import type { GameRecord } from '../../game/record';
  import { namesOf } from '../../words/game';
  import { linkTo, sentenceFor } from './outgoing';
  import ShareDialog from './ShareDialog.svelte';

  const {
    record,
    onsent,
    onclose,
  }: { record: GameRecord; onsent: () => void; onclose: () => void } = $props();

  let whom = $state<'friend' | 'me'>('friend');
  const toFriend = $derived(record.remote && whom === 'friend');
</script>

<ShareDialog
  title={record.remote ? t('share.send') : t('share.game')}
  url={linkTo(record, whom)}
  sentence={toFriend ? sentenceFor(record) : undefined}
  onshared={toFriend ? onsent : undefined}
  {onclose}
>
  {#if record.remote}
    <RadioGroup
      legend={t('share.for')}
      options={[
        ['friend', namesOf(record)[opponentOf(record.near)]],
        ['me', t('share.other-device')],
      ] as const}
      value={whom}
      onchange={(chosen) => (whom = chosen)}
    />
  {/if}
  {#snippet below()}
    {#if toFriend && record.sent < allSent(record)}
      <button
        class="button"
        onclick={() => {
          onsent();
          onclose();
        }}
      >
        {t('share.scanned')}
      </button>
    {/if}
  {/snippet}
</ShareDialog>
