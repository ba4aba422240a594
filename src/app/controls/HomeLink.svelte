<script lang="ts">
  import { t } from 'words:core';
  import { addressOf } from '../router.svelte';
  import Icon from './Icon.svelte';
  import * as icons from './icons';
</script>

<a
  class="button quiet round"
  href={addressOf({ screen: 'home' })}
  aria-label={t('screen.home')}
  title={t('screen.home')}
>
  <Icon path={icons.home} />
</a>
