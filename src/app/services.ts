import { createContext } from 'svelte';
import type { Engine } from '../engine/client';
import type { Clock } from '../game/clock';
import type { Random } from '../game/random';
import type { Cue } from '../platform/feedback';
import type { History } from '../platform/history';
import type { Installer } from '../platform/install.svelte';
import type { Tabs } from '../platform/tabs';
import type { Games } from '../storage/games.svelte';
import type { People } from '../storage/people.svelte';
import type { KeyValueStorage } from '../storage/storage';
import type { News } from '../storage/stored-games';
import type { GameFeed } from './game-feed.svelte';
import type { Notices } from './notices.svelte';
import type { Preferences } from './preferences.svelte';
import type { Router } from './router.svelte';

/** What every feature may draw on. A store picks the few that it uses; tests pass their own. */
export interface Services {
  games: Games;
  /** The games by link that wait for somebody at this device. */
  inbox: GameFeed;
  people: People;
  storage: KeyValueStorage;
  preferences: Preferences;
  notices: Notices;
  router: Router;
  history: History;
  tabs: Tabs<News | 'people'>;
  installer: Installer;
  engine: Engine;
  clock: Clock;
  random: Random;
  /** The address of the server that live games pass through. Empty in a build without them. */
  relay: string;
  /** Sounds and vibrates, as far as the settings allow. */
  cue(cue: Cue): void;
  /** Finishes any saving, and gives whether a reload would now lose nothing. If not, it says so. */
  canReload(): Promise<boolean>;
}

export const [getServices, setServices] = createContext<Services>();
