<script lang="ts">
  import { t } from 'words:menu';
  import { getServices } from '../services';
  import Toggle from './Toggle.svelte';

  interface Props {
    setting: 'sound' | 'vibration' | 'preview' | 'faceToFace' | 'numberKeys' | 'clockwise';
    /** For a game that has a default of its own. */
    checked?: boolean;
  }

  const { setting, checked }: Props = $props();
  const { preferences } = getServices();
</script>

<Toggle
  label={t(`setting.${setting}`)}
  note={setting === 'sound' || setting === 'vibration' ? undefined : t(`setting.${setting}.line`)}
  checked={checked ?? preferences.values[setting]}
  onchange={(checked) => preferences.change({ [setting]: checked })}
/>
