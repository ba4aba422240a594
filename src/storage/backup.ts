import * as v from 'valibot';
import { accept, refuse, type Result } from '../game/result';
import { isTooDeep, MAX_DEPTH, readJsonFile } from './json-file';
import type { Shelf } from './library';

const KIND = 'kalah-backup';
const FORMAT = 1;
/** More than fit in a file of the largest size, so more can only be junk. */
const MAX_GAMES = 150_000;

/** What a backup holds besides games, each under its storage key. */
export interface Extras {
  settings?: unknown;
  progress?: unknown;
}

export interface Backup extends Extras {
  /** Not yet checked: one bad game must not spoil the rest. */
  games: unknown[];
}

/** Readable JSON, one game to a line. */
export function writeBackup(
  { games, unreadable }: Shelf,
  { settings, progress }: Extras,
  now: number,
): string {
  const list = (lines: string[]) => `[${lines.map((line) => `\n    ${line}`).join(',')}\n  ]`;
  return `{
  "kind": "${KIND}",
  "format": ${FORMAT},
  "savedAt": "${new Date(now).toISOString()}",
  "settings": ${jsonOf(settings)},
  "progress": ${jsonOf(progress)},
  "games": ${list(games.map(({ record }) => JSON.stringify(record)))},
  "unreadable": ${list(unreadable.map(({ value }) => jsonOf(value)))}
}
`;
}

/** A corrupt value may be anything, and must not make the backup itself unreadable. */
function jsonOf(value: unknown): string {
  try {
    const json = JSON.stringify(value ?? null);
    return isTooDeep(json, MAX_DEPTH - 2) ? JSON.stringify(json) : json;
  } catch {
    return JSON.stringify(String(value));
  }
}

const schema = v.object({
  format: v.literal(FORMAT),
  games: v.custom<unknown[]>(Array.isArray),
  unreadable: v.optional(v.custom<unknown[]>(Array.isArray), []),
  settings: v.optional(v.unknown()),
  progress: v.optional(v.unknown()),
});

export async function readBackup(file: Blob): Promise<Result<Backup>> {
  const json = await readJsonFile(file);
  if (!json.ok) return json;
  const { kind, format } = Object(json.value) as Record<string, unknown>;
  if (kind !== KIND) return refuse('foreign', 'The file is not a Kalah backup.');
  if (typeof format === 'number' && format > FORMAT) {
    return refuse(
      'newer',
      `The backup is from a newer Kalah (format ${format}). Update the app first.`,
    );
  }
  const parsed = v.safeParse(schema, json.value);
  if (!parsed.success) {
    return refuse(
      'damaged',
      `The backup’s “${v.getDotPath(parsed.issues[0])}” is missing or wrong.`,
    );
  }
  const { games, unreadable, settings, progress } = parsed.output;
  if (games.length + unreadable.length > MAX_GAMES) {
    return refuse('too-big', `A backup holds at most ${MAX_GAMES.toLocaleString('en')} games.`);
  }
  // What one version could not read, a later one may.
  const setAside = unreadable.map((value) => Object(value).record);
  return accept({ games: [...games, ...setAside], settings, progress });
}
