<script lang="ts">
  import { writeLink } from '../../game/link';
  import { other } from '../../game/position';
  import type { GameRecord } from '../../game/record';
  import Choice from '../common/Choice.svelte';
  import ShareDialog from './ShareDialog.svelte';

  const { record, onclose }: { record: GameRecord; onclose: () => void } = $props();

  const friend = $derived(other(record.near));
  let forFriend = $state(true);
  const link = $derived(record.remote && forFriend ? { ...record, near: friend } : record);
</script>

<ShareDialog
  title={record.remote ? 'Send this game' : 'Share this game'}
  hash="#/open?{writeLink(link)}"
  {onclose}
>
  {#if record.remote}
    <Choice
      legend="The link is for"
      options={[
        [true, record.players[friend].name],
        [false, 'My other device'],
      ]}
      value={forFriend}
      onchange={(chosen) => (forFriend = chosen)}
    />
  {/if}
</ShareDialog>
