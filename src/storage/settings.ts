import * as v from 'valibot';
import { time } from './schema';
import type { KeyValueStorage } from './storage';

export const SETTINGS = 'settings';
/** Settings from backups lie under this device's own, so that they never pass for choices made here. */
export const IMPORTED = 'settings:imported';

const schemas = {
  /** A code such as `pt`. Any that the app lacks means the browser's. */
  language: v.string(),
  theme: v.picklist(['system', 'light', 'dark']),
  set: v.picklist(['system', 'maple', 'slate', 'contrast']),
  motion: v.picklist(['system', 'on', 'off']),
  speed: v.picklist(['slow', 'normal', 'fast']),
  sound: v.boolean(),
  vibration: v.boolean(),
  preview: v.boolean(),
  faceToFace: v.boolean(),
  clockwise: v.boolean(),
  numberKeys: v.boolean(),
  /** Whether the study board shows what the computer thinks. */
  showsValues: v.boolean(),
  /** Whether a friend's reactions are shown in a live game. */
  reactions: v.boolean(),
  lastBackupAt: v.nullable(time),
  /** Whether this browser's player has been told that it deletes data after a week away. */
  warnedOfExpiry: v.boolean(),
};

export type Settings = { [Name in keyof typeof schemas]: v.InferOutput<(typeof schemas)[Name]> };

export const DEFAULT_SETTINGS: Settings = {
  language: 'system',
  theme: 'system',
  set: 'system',
  motion: 'system',
  speed: 'normal',
  sound: true,
  vibration: true,
  preview: true,
  faceToFace: false,
  clockwise: false,
  numberKeys: true,
  showsValues: true,
  reactions: true,
  lastBackupAt: null,
  warnedOfExpiry: false,
};

/** Each choice is read by itself, so one bad value costs no other. */
const choicesIn = (value: unknown): Partial<Settings> =>
  Object.fromEntries(
    Object.entries(schemas).flatMap(([name, schema]) => {
      const { success, output } = v.safeParse(schema, Object(value)[name]);
      return success ? [[name, output]] : [];
    }),
  );

/** Only the choices that somebody made. */
export async function loadSettings(storage: KeyValueStorage): Promise<Partial<Settings>> {
  const [imported, made] = await Promise.all([storage.get(IMPORTED), storage.get(SETTINGS)]);
  return { ...choicesIn(imported), ...choicesIn(made) };
}

/** Writes only what changed, so that two tabs do not undo each other's choices. */
export const saveSettings = (
  storage: KeyValueStorage,
  changes: Partial<Settings>,
  key = SETTINGS,
) => storage.update([key], ([saved]) => [[key, { ...Object(saved), ...changes }]]);

/** What is true only of the browser that made the backup is left behind. */
export const importSettings = (storage: KeyValueStorage, backedUp: unknown): Promise<void> =>
  saveSettings(
    storage,
    { ...choicesIn(backedUp), lastBackupAt: null, warnedOfExpiry: undefined },
    IMPORTED,
  );
