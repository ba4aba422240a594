import type { Component } from 'svelte';
import type { IconName } from './common/icons';

export interface Screen {
  /** The first part of the route. */
  name: string;
  title: string;
  icon: IconName;
  /** Every screen but the board in play is fetched when it is first opened. */
  load?: () => Promise<{ default: Component }>;
}

export const SCREENS: readonly Screen[] = [
  { name: 'play', title: 'Play', icon: 'play' },
  {
    name: 'games',
    title: 'Games',
    icon: 'games',
    load: () => import('./games/GamesScreen.svelte'),
  },
  {
    name: 'analyse',
    title: 'Analyse',
    icon: 'analyse',
    load: () => import('./analyse/AnalyseScreen.svelte'),
  },
  {
    name: 'learn',
    title: 'Learn',
    icon: 'learn',
    load: () => import('./learn/LearnScreen.svelte'),
  },
  {
    name: 'settings',
    title: 'Settings',
    icon: 'settings',
    load: () => import('./settings/SettingsScreen.svelte'),
  },
];
