import { createContext } from 'svelte';
import type { Installer } from '../platform/installer.svelte';
import type { App } from '../state/app.svelte';

export const [getApp, setApp] = createContext<App>();
export const [getInstaller, setInstaller] = createContext<Installer>();
