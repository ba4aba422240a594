<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from 'words:share';
  import RadioGroup from '../../app/controls/RadioGroup.svelte';
  import { getServices } from '../../app/services';
  import { allSent, friendIn, isByLink, type GameRecord } from '../../game/record';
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
  const { people } = getServices();
  const friend = isByLink(record) && friendIn(record);
  let whom = $state<'friend' | 'me'>('friend');
  const toFriend = $derived(friend && whom === 'friend');
</script>

<ShareDialog
  title={friend ? t('share.send') : t('share.game')}
  url={linkTo(record, whom, people)}
  sentence={toFriend ? sentenceFor(record) : undefined}
  onshared={toFriend ? () => onsent(record) : undefined}
  {onclose}
>
  {#if friend}
    <RadioGroup
      legend={t('share.for')}
      options={[
        ['friend', namesOf(record, people)[friend.player]],
        ['me', t('share.other-device')],
      ] as const}
      value={whom}
      onchange={(chosen) => (whom = chosen)}
    />
  {/if}
  {#snippet below()}
    {#if toFriend && friendIn(given)!.knows < allSent(record)}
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
