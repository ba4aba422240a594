import { merge, sameRecord } from '../game/merge';
import type { Random } from '../game/random';
import type { GameRecord } from '../game/record';
import { noteRenames, withRenames, type Renames } from '../game/renames';
import { accept, refuse, type Message, type Result } from '../game/result';
import type { Reached } from '../game/timeline';
import { findVersion } from '../game/versions';
import type { Edit } from './edits';
import { parseRecord, type RecordFault } from './schema';
import { newKey, slotOf, type GameSlot, type SavedGame } from './slots';

const KIND = 'kalah-backup';
const FORMAT = 2;
export const MAX_GAMES = 150_000;
/** Just under the longest text that a browser can hold. */
export const MAX_MEGABYTES = 500;

export interface Contents {
  games: readonly GameRecord[];
  /** Stored values that could not be read, as they are. */
  unreadable: readonly unknown[];
  settings?: unknown;
  progress?: unknown;
  unreadableProgress?: unknown;
}

/** Readable JSON, one game to a line, in pieces for a file. */
export function writeBackup({ games, unreadable, ...rest }: Contents, now: number): string[] {
  const head = { kind: KIND, format: FORMAT, savedAt: new Date(now), ...rest };
  const fields = Object.entries(head).filter(([, value]) => value !== undefined);
  const lines = (values: readonly unknown[]) =>
    values.map((value, i) => `${i > 0 ? ',' : ''}\n    ${jsonOf(value)}`);
  return [
    `{\n${fields.map(([name, value]) => `  "${name}": ${jsonOf(value)},\n`).join('')}  "games": [`,
    lines(games).join(''),
    `\n  ],\n  "unreadable": [${lines(unreadable).join('')}\n  ]\n}\n`,
  ];
}

/** A corrupt value may be anything, and must not make the backup itself unreadable. */
function jsonOf(value: unknown): string {
  try {
    return JSON.stringify(value ?? null);
  } catch {
    return JSON.stringify(String(value));
  }
}

export type BackupFault =
  `backup.${'empty' | 'not-json' | 'damaged' | 'foreign' | 'newer' | 'bad-field' | 'too-many'}`;

/** Its games are not yet checked: one bad game must not spoil the rest. */
export function parseBackup(
  text: string,
): Result<{ games: unknown[]; settings: unknown; progress: unknown }, BackupFault> {
  const json = text.trim();
  if (json === '') return refuse('backup.empty');
  let fields;
  try {
    fields = Object(JSON.parse(json));
  } catch {
    return refuse(/^[{[]/.test(json) ? 'backup.damaged' : 'backup.not-json');
  }
  const { kind, format, games, unreadable = [], settings, progress } = fields;
  if (kind !== KIND) return refuse('backup.foreign');
  if (typeof format === 'number' && format > FORMAT) return refuse('backup.newer', { format });
  if (format !== 1 && format !== FORMAT) return refuse('backup.bad-field', { field: 'format' });
  if (!Array.isArray(games)) return refuse('backup.bad-field', { field: 'games' });
  if (!Array.isArray(unreadable)) return refuse('backup.bad-field', { field: 'unreadable' });
  if (Math.max(games.length, unreadable.length) > MAX_GAMES) {
    return refuse('backup.too-many', { max: MAX_GAMES });
  }
  // What one version could not read, a later one may.
  const setAside = unreadable.map((value) => Object(value).record);
  return accept({ games: [...games, ...setAside], settings, progress });
}

export interface ImportPlan {
  edits: Edit[];
  /** Those that were made where the backup comes from. */
  renames: Renames;
  /** Games whose moves and notes are all here already. */
  alreadyThere: number;
  /** Each by its place in the file, from 1. */
  unreadable: { place: number; reason: Message<RecordFault> }[];
}

/** Works out how a backup's games join the saved ones. It yields how far it has come, from 0 to 1. */
export function* planImport(
  values: readonly unknown[],
  saved: readonly SavedGame[],
  random: Random,
): Generator<number, ImportPlan> {
  const plan: ImportPlan = { edits: [], renames: new Map(), alreadyThere: 0, unreadable: [] };
  const incoming: GameSlot[] = [];
  for (const [i, value] of values.entries()) {
    if (i % 500 === 0) yield i / values.length;
    const parsed = parseRecord(value);
    if (!parsed.ok) plan.unreadable.push({ place: i + 1, reason: parsed });
    else {
      const { record, timeline } = parsed.value;
      incoming.push(slotOf({ key: newKey(record, random), record }, timeline));
    }
  }

  const byId = new Map<string, SavedGame[]>();
  for (const game of saved) byId.set(game.record.id, [...(byId.get(game.record.id) ?? []), game]);
  const versionOf = (record: GameRecord, mayContinue: (game: SavedGame) => boolean) => {
    const found = findVersion(record, byId.get(record.id) ?? [], mayContinue);
    return found && { found, ...merge(null, found.record, record) };
  };

  // A saved game that stands for one game of the backup is not continued by another of them:
  // that would merge the two.
  const taken = new Set<SavedGame>();
  for (const { record } of incoming) {
    const version = versionOf(record, () => false);
    if (version?.lead === 'same') taken.add(version.found);
  }
  const added: GameSlot[] = [];
  const matched = new Set<SavedGame>();
  const renamedHere: Renames = new Map();
  for (const game of incoming) {
    const version = versionOf(game.record, (rival) => !taken.has(rival));
    if (!version) {
      added.push(game);
      continue;
    }
    const { found, lead } = version;
    const { notes } = version.record;
    if (lead === 'theirs') taken.add(found);
    else if (notes === found.record.notes) plan.alreadyThere++;
    matched.add(found);
    const renamedThere: Renames = new Map();
    for (const renames of [renamedThere, plan.renames])
      noteRenames(renames, found.record, game.record);
    noteRenames(renamedHere, game.record, found.record);
    const joined = lead === 'mine' ? { ...found.record, notes } : version.record;
    const record = withRenames(joined, renamedThere);
    if (!sameRecord(record, found.record)) {
      const summary = lead === 'mine' ? undefined : game.summary;
      plan.edits.push({ key: found.key, record, summary, base: found.record });
    }
  }

  // A rename on either side also reaches the games that only the other side has.
  const unmatched = saved.filter((game) => !matched.has(game));
  plan.edits = plan.edits.concat(
    added.map((game) => ({ ...game, record: withRenames(game.record, renamedHere), base: null })),
    renameAll(unmatched, plan.renames),
  );
  return plan;
}

export const renameAll = (
  games: readonly (SavedGame & { summary?: Reached })[],
  renames: Renames,
): Edit[] =>
  games
    .map(({ key, record, summary }) => ({
      key,
      summary,
      record: withRenames(record, renames),
      base: record,
    }))
    .filter(({ record, base }) => record !== base);
