<script lang="ts">
  import { t } from 'words:share';
  import RadioGroup from '../../app/controls/RadioGroup.svelte';
  import { writeLink } from '../../game/link';
  import { opponentOf } from '../../game/player';
  import type { GameRecord } from '../../game/record';
  import { namesOf } from '../../words/game';
  import ShareDialog from './ShareDialog.svelte';

  const { record, onclose }: { record: GameRecord; onclose: () => void } = $props();

  const friend = $derived(opponentOf(record.near));
  let forFriend = $state(true);
  const link = $derived(record.remote && forFriend ? { ...record, near: friend } : record);
</script>

<ShareDialog
  title={record.remote ? t('share.send') : t('share.game')}
  route={{ screen: 'open', query: writeLink(link) }}
  {onclose}
>
  {#if record.remote}
    <RadioGroup
      legend={t('share.for')}
      options={[
        [true, namesOf(record)[friend]],
        [false, t('share.other-device')],
      ]}
      value={forFriend}
      onchange={(chosen) => (forFriend = chosen)}
    />
  {/if}
</ShareDialog>
