import * as v from 'valibot';
import { DEFAULT_RULES } from '../game/rules';
import type { GameStorage } from './game-storage';
import { level, rules, seat, time } from './record-schema';

const KEY = 'settings';

/** Each choice falls back by itself, so one bad value costs no other. */
const schema = v.object({
  theme: v.fallback(v.picklist(['system', 'light', 'dark']), 'system'),
  motion: v.fallback(v.picklist(['system', 'on', 'off']), 'system'),
  speed: v.fallback(v.picklist(['slow', 'normal', 'fast']), 'normal'),
  sound: v.fallback(v.boolean(), true),
  vibration: v.fallback(v.boolean(), true),
  preview: v.fallback(v.boolean(), true),
  faceToFace: v.fallback(v.boolean(), false),
  numberKeys: v.fallback(v.boolean(), true),
  lastBackupAt: v.fallback(v.nullable(time), null),
  /** The new-game dialog as it was last sent. */
  newGame: v.fallback(
    v.object({
      opponent: v.picklist(['person', 'computer', 'remote']),
      names: v.tuple([v.string(), v.string()]),
      level,
      seat,
      rules,
      randomStart: v.boolean(),
    }),
    {
      opponent: 'person',
      names: ['', ''],
      level: 1,
      seat: 0,
      rules: DEFAULT_RULES,
      randomStart: false,
    },
  ),
});

export type Settings = v.InferOutput<typeof schema>;

const parseSettings = (value: unknown): Settings => v.parse(schema, { ...Object(value) });

export const DEFAULT_SETTINGS = parseSettings({});

export const loadSettings = async (storage: GameStorage): Promise<Settings> =>
  parseSettings(await storage.get(KEY));

/** Writes only what changed, so that two tabs do not undo each other's choices. */
export const saveSettings = (storage: GameStorage, changes: Partial<Settings>): Promise<void> =>
  storage.update([KEY], ([saved]) => [[KEY, { ...Object(saved), ...changes }]]);

/** Takes a backup's settings for every choice that has not been made on this device. */
export const adoptSettings = (storage: GameStorage, backedUp: unknown): Promise<void> =>
  storage.update([KEY], ([saved]) => [[KEY, { ...parseSettings(backedUp), ...Object(saved) }]]);
