<script lang="ts" module>
  const WORDS = {
    sound: ['Sound'],
    vibration: ['Vibration'],
    preview: ['Move preview', 'Hold or point at a pit to see where its last stone lands.'],
    faceToFace: ['Face to face', 'Turns the far labels round, for a phone between two people.'],
    numberKeys: ['Number keys', 'The keys 1 to 8 play the mover’s pits.'],
  } as const;
</script>

<script lang="ts">
  import Toggle from '../common/Toggle.svelte';
  import { getApp } from '../context';

  const { setting }: { setting: keyof typeof WORDS } = $props();
  const app = getApp();
</script>

<Toggle
  label={WORDS[setting][0]}
  note={WORDS[setting].at(1)}
  checked={app.preferences.values[setting]}
  onchange={(checked) => app.changeSettings({ [setting]: checked })}
/>
