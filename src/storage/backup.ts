import { arrive } from '../game/arrival';
import { sameRecord } from '../game/merge';
import type { Person } from '../game/people';
import { personIdOf, type PersonId } from '../game/player';
import type { Random } from '../game/random';
import type { GameRecord } from '../game/record';
import { accept, refuse, type Message, type Result } from '../game/result';
import type { Edit } from './edits';
import { parseRecord, type RecordFault } from './schema';
import { newKey, slotOf, type GameSlot, type SavedGame } from './slots';

const KIND = 'kalah-backup';
const FORMAT = 3;
export const MAX_GAMES = 150_000;
/** Just under the longest text that a browser can hold. */
export const MAX_MEGABYTES = 500;

export interface Contents {
  games: readonly GameRecord[];
  /** Stored values that could not be read, as they are. */
  unreadable: readonly unknown[];
  settings?: unknown;
  people: readonly Person[];
  /** Who was using the device. */
  person: PersonId;
}

/** Readable JSON, one game to a line, in pieces for a file. */
export function writeBackup(
  { games, unreadable, people, ...rest }: Contents,
  now: number,
): string[] {
  const head = { kind: KIND, format: FORMAT, savedAt: new Date(now), ...rest };
  const fields = Object.entries(head).filter(([, value]) => value !== undefined);
  const lines = (values: readonly unknown[]) =>
    values.map((value, i) => `${i > 0 ? ',' : ''}\n    ${jsonOf(value)}`);
  return [
    `{\n${fields.map(([name, value]) => `  "${name}": ${jsonOf(value)},\n`).join('')}  "people": [`,
    `${lines(people).join('')}\n  ],\n  "games": [`,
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

/** Its games and people are not yet checked: one bad one must not spoil the rest. */
export interface Backup {
  games: unknown[];
  people: unknown[];
  person: unknown;
  settings: unknown;
  /** Formats 1 and 2 had one list for the whole device. */
  progress: unknown;
}

export function parseBackup(text: string): Result<Backup, BackupFault> {
  const json = text.trim();
  if (json === '') return refuse('backup.empty');
  let fields;
  try {
    fields = Object(JSON.parse(json));
  } catch {
    return refuse(/^[{[]/.test(json) ? 'backup.damaged' : 'backup.not-json');
  }
  const { kind, format, games, unreadable = [], people = [], person, settings, progress } = fields;
  if (kind !== KIND) return refuse('backup.foreign');
  if (typeof format === 'number' && format > FORMAT) return refuse('backup.newer', { format });
  if (![1, 2, FORMAT].includes(format)) return refuse('backup.bad-field', { field: 'format' });
  const field = Object.entries({ games, unreadable, people }).find(
    ([, list]) => !Array.isArray(list),
  );
  if (field) return refuse('backup.bad-field', { field: field[0] });
  if (Math.max(games.length, unreadable.length, people.length) > MAX_GAMES) {
    return refuse('backup.too-many', { max: MAX_GAMES });
  }
  // What one version could not read, a later one may.
  const setAside = unreadable.map((value: unknown) => Object(value).record);
  return accept({ games: [...games, ...setAside], people, person, settings, progress });
}

export interface ImportPlan {
  edits: Edit[];
  records: GameRecord[];
  /** By the id of somebody in the backup, who has their seat in the same game here. */
  seatedHere: Map<PersonId, PersonId>;
  /** Games whose moves and notes are all here already. */
  alreadyThere: number;
  /** Each by its place in the file, from 1. */
  unreadable: { place: number; reason: Message<RecordFault> }[];
}

/** Works out how a backup's games join the saved ones. `seat` gives a game its people's ids here. It yields how far it has come, from 0 to 1. */
export function* planImport(
  values: readonly unknown[],
  saved: readonly SavedGame[],
  random: Random,
  seat: (record: GameRecord) => GameRecord,
): Generator<number, ImportPlan> {
  const plan: ImportPlan = {
    edits: [],
    records: [],
    seatedHere: new Map(),
    alreadyThere: 0,
    unreadable: [],
  };
  const incoming: GameSlot[] = [];
  for (const [i, value] of values.entries()) {
    if (i % 500 === 0) yield i / values.length;
    const parsed = parseRecord(value);
    if (!parsed.ok) plan.unreadable.push({ place: i + 1, reason: parsed });
    else {
      const [record, { timeline }] = [seat(parsed.value.record), parsed.value];
      incoming.push(slotOf({ key: newKey(record, random), record }, timeline));
    }
  }

  const byId = new Map<string, SavedGame[]>();
  for (const game of saved) byId.set(game.record.id, [...(byId.get(game.record.id) ?? []), game]);
  const meet = (record: GameRecord, mayContinue: (game: SavedGame) => boolean) =>
    arrive(record, byId.get(record.id) ?? [], mayContinue);

  // A saved game that stands for one game of the backup is not continued by another of them:
  // that would merge the two.
  const taken = new Set<SavedGame>();
  for (const { record } of incoming) {
    const arrival = meet(record, () => false);
    if (arrival.kind === 'same') taken.add(arrival.saved);
  }
  for (const game of incoming) {
    plan.records.push(game.record);
    const arrival = meet(game.record, (rival) => !taken.has(rival));
    if (arrival.kind === 'new' || arrival.kind === 'fork') {
      plan.edits.push({ ...game, base: null });
      continue;
    }
    const { kind, record, saved: found } = arrival;
    if (kind === 'further') taken.add(found);
    else if (record.notes === found.record.notes) plan.alreadyThere++;
    game.record.players.forEach((theirs, player) => {
      const ours = found.record.players[player]!;
      const [there, here] = [personIdOf(theirs), personIdOf(ours)];
      if (there && here && theirs.kind === ours.kind) plan.seatedHere.set(there, here);
    });
    if (sameRecord(record, found.record)) continue;
    const summary = kind === 'older' ? undefined : game.summary;
    plan.edits.push({ key: found.key, record, summary, base: found.record });
  }
  return plan;
}
