<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:share';
  import RadioGroup from '../../app/controls/RadioGroup.svelte';
  import { opponentOf } from '../../game/player';
  import { allSent, type GameRecord } from '../../game/record';
  import { namesOf } from '../../words/game';
  import { linkTo, sentenceFor } from './outgoing';
  import ShareDialog from './ShareDialog.svelte';

  const {
    record: given,
    onsent,
    onclose,
  }: { record: GameRecord; onsent: (version: GameRecord) => void; onclose: () => void } = $props();

  // The game may move on while a share sheet is open.
  const record = untrack(() => given);
  let whom = $state<'friend' | 'me'>('friend');
  const toFriend = $derived(record.remote && whom === 'friend');
</script>

<ShareDialog
  title={record.remote ? t('share.send') : t('share.game')}
  url={linkTo(record, whom)}
  sentence={toFriend ? sentenceFor(record) : undefined}
  onshared={toFriend ? () => onsent(record) : undefined}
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
    {#if toFriend && given.sent < allSent(record)}
      <button
        class="button"
        onclick={() => {
          onsent(record);
          onclose();
        }}
      >
        {t('share.scanned')}
      </button>
    {/if}
  {/snippet}
</ShareDialog>
