<script lang="ts">
  import { t } from 'words:coach';
  import { addressOf, type Route } from '../router.svelte';
  import Icon from './Icon.svelte';
  import * as icons from './icons';

  const { to, place }: { to: Route; place: string } = $props();
</script>

<a class="button small quiet" href={addressOf(to)} aria-label={t('back-to', { place })}>
  <Icon path={icons.back} />
  {place}
</a>
