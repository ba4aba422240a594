<script lang="ts">
  import { t } from 'words:settings';
  import InstallHelp from '../../app/controls/InstallHelp.svelte';
  import Page from '../../app/controls/Page.svelte';
  import RadioGroup from '../../app/controls/RadioGroup.svelte';
  import Select from '../../app/controls/Select.svelte';
  import SettingToggle from '../../app/controls/SettingToggle.svelte';
  import { getServices } from '../../app/services';
  import { canVibrate } from '../../platform/feedback';
  import { LANGUAGES } from '../../words/language.svelte';

  const { preferences } = getServices();
  const settings = $derived(preferences.values);

  /** As its speakers write it, so that they can find it from any other. */
  const ownName = (language: string) =>
    new Intl.DisplayNames(language, { type: 'language' })
      .of(language)!
      .replace(/^./, (first) => first.toLocaleUpperCase(language));
</script>

<Page title={t('screen.settings')}>
  <section class="card">
    <h2>{t('look')}</h2>
    <Select
      label={t('language')}
      options={[
        ['system', t('language.system')],
        ...LANGUAGES.map((each) => [each, ownName(each)] as const),
      ]}
      value={settings.language}
      onchange={(language) => preferences.change({ language })}
    />
    <RadioGroup
      legend={t('theme')}
      options={(['system', 'light', 'dark'] as const).map((each) => [each, t(`theme.${each}`)])}
      value={settings.theme}
      onchange={(theme) => preferences.change({ theme })}
    />
    <RadioGroup
      legend={t('set')}
      options={(['system', 'maple', 'slate', 'contrast'] as const).map((each) => [
        each,
        t(`set.${each}`),
      ])}
      value={settings.set}
      onchange={(set) => preferences.change({ set })}
      note={t('set.line')}
    />
    <RadioGroup
      legend={t('motion')}
      options={(['system', 'on', 'off'] as const).map((each) => [each, t(`motion.${each}`)])}
      value={settings.motion}
      onchange={(motion) => preferences.change({ motion })}
      note={t('motion.line')}
    />
    <RadioGroup
      legend={t('speed')}
      options={(['slow', 'normal', 'fast'] as const).map((each) => [each, t(`speed.${each}`)])}
      value={settings.speed}
      onchange={(speed) => preferences.change({ speed })}
    />
    <SettingToggle setting="sound" />
    {#if canVibrate()}<SettingToggle setting="vibration" />{/if}
  </section>

  <section class="card">
    <h2>{t('playing')}</h2>
    <SettingToggle setting="preview" />
    <SettingToggle setting="faceToFace" />
    <SettingToggle setting="clockwise" />
    <SettingToggle setting="numberKeys" />
  </section>

  <section class="card">
    <h2>{t('about')}</h2>
    <InstallHelp />
    <p class="note">{t('about.line')}</p>
  </section>
</Page>
