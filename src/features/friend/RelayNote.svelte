<script lang="ts">
  import { t } from 'words:friend';
  import { getServices } from '../../app/services';

  const { id }: { id: string } = $props();
  const { host } = new URL(getServices().relay);
</script>

<p {id} class="note">{t('relay-note', { host })}</p>

<style>
  p {
    min-width: 100%;
    font-size: 0.8125rem;
    line-height: 1.25;
  }
</style>
