<script lang="ts">
  import { canVibrate } from '../../platform/vibration';
  import { Library } from '../../state/library.svelte';
  import Choice from '../common/Choice.svelte';
  import InstallHelp from '../common/InstallHelp.svelte';
  import { getApp } from '../context';
  import BackupCard from '../games/BackupCard.svelte';
  import SettingToggle from './SettingToggle.svelte';

  const app = getApp();
  const settings = $derived(app.preferences.values);
</script>

<div class="page">
  <h1>Settings</h1>

  <section class="card">
    <h2>Look and sound</h2>
    <Choice
      legend="Theme"
      options={[
        ['system', 'System'],
        ['light', 'Light'],
        ['dark', 'Dark'],
      ] as const}
      value={settings.theme}
      onchange={(theme) => app.changeSettings({ theme })}
    />
    <Choice
      legend="Motion"
      options={[
        ['system', 'System'],
        ['on', 'On'],
        ['off', 'Off'],
      ] as const}
      value={settings.motion}
      onchange={(motion) => app.changeSettings({ motion })}
      note="With motion off, moves appear at once and are told in words."
    />
    <Choice
      legend="Speed"
      options={[
        ['slow', 'Slow'],
        ['normal', 'Normal'],
        ['fast', 'Fast'],
      ] as const}
      value={settings.speed}
      onchange={(speed) => app.changeSettings({ speed })}
    />
    <SettingToggle setting="sound" />
    {#if canVibrate()}<SettingToggle setting="vibration" />{/if}
  </section>

  <section class="card">
    <h2>Playing</h2>
    <SettingToggle setting="preview" />
    <SettingToggle setting="faceToFace" />
    <SettingToggle setting="numberKeys" />
  </section>

  <BackupCard library={new Library(app)} />

  <section class="card">
    <h2>This app</h2>
    <InstallHelp />
    <p class="note">No account, advert or tracking. Your games stay on this device.</p>
  </section>
</div>
