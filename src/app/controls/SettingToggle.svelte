<script lang="ts">
  import { t } from 'words:menu';
  import { getServices } from '../services';
  import Toggle from './Toggle.svelte';

  const {
    setting,
  }: { setting: 'sound' | 'vibration' | 'preview' | 'faceToFace' | 'numberKeys' | 'clockwise' } =
    $props();
  const { preferences } = getServices();
</script>

<Toggle
  label={t(`setting.${setting}`)}
  note={setting === 'sound' || setting === 'vibration' ? undefined : t(`setting.${setting}.line`)}
  checked={preferences.values[setting]}
  onchange={(checked) => preferences.change({ [setting]: checked })}
/>
