import { t } from 'words:library';
import type { Services } from '../../app/services';
import { isoDay, pause } from '../../game/clock';
import { findLink } from '../../game/find-link';
import { accept, refuse, type Result } from '../../game/result';
import { mayHoldGame } from '../../game/text/script';
import { readFile } from '../../platform/share';
import { MERGING } from '../../platform/tabs';
import {
  MAX_GAMES,
  MAX_MEGABYTES,
  parseBackup,
  planImport,
  writeBackup,
  type Backup,
  type ImportPlan,
} from '../../storage/backup';
import { adoptPeople } from '../../storage/census';
import { PeopleImport } from '../../storage/import-people';
import { troubleOf } from '../../storage/storage';
import { writeResultsCsv } from '../../words/csv';
import { inLibraryOrder } from './library.svelte';

type Parts = Pick<
  Services,
  'games' | 'preferences' | 'people' | 'notices' | 'tabs' | 'clock' | 'random'
>;

export async function backUp(parts: Parts): Promise<File> {
  const { games, preferences, notices, clock, people } = parts;
  const now = clock.now();
  const listing = await games.list();
  const records = listing.games.map(({ record }) => record);
  adoptPeople(records, parts);
  const contents = {
    settings: { ...preferences.choices, lastBackupAt: undefined },
    person: people.current.id,
    people: people.stored,
    games: records,
    unreadable: listing.unreadable.map(({ value }) => value),
  };
  const name = `kalah-backup-${isoDay(now)}.json`;
  const file = new File(writeBackup(contents, now), name, { type: 'application/json' });

  const oversized = listing.games.length > MAX_GAMES || isTooBig(file);
  if (listing.failed || oversized) {
    const text = t(oversized ? 'backup.oversized' : 'backup.partial');
    notices.post('backup', { text, problem: true });
  } else {
    notices.dismiss('backup');
    void preferences.change({ lastBackupAt: now }, { quiet: true });
  }
  return file;
}

export async function exportResults({ games, notices, clock, people }: Parts): Promise<File> {
  const listing = await games.list();
  if (listing.failed) notices.pop(t('library.failed'), { problem: true });
  const name = `kalah-results-${isoDay(clock.now())}.csv`;
  return new File(
    [
      writeResultsCsv(
        inLibraryOrder(listing.games.filter(({ record }) => record.kind === 'played')),
        people,
      ),
    ],
    name,
    { type: 'text/csv' },
  );
}

const isTooBig = ({ size }: Blob) => size > MAX_MEGABYTES * 2 ** 20;

/** Whether a file is a game's moves or link, and so no backup. A backup is never this, however damaged. */
export async function isGameText(file: Blob): Promise<boolean> {
  const text = await readFile(file.slice(0, 2000)).catch(() => '');
  const isJson = /^\s*(\{\s*("|$)|\[\s*[[{"\]])/.test(text);
  return !isJson && (mayHoldGame(text) || findLink(text).ok);
}

async function readBackup(file: Blob) {
  if (isTooBig(file)) return refuse('backup.too-big', { max: MAX_MEGABYTES });
  const text = await readFile(file).catch(() => null);
  if (text === null) return refuse('backup.unreadable');
  const backup = parseBackup(text);
  // A byte that is not UTF-8 is read as U+FFFD, which takes three. The names would be spoilt.
  const lostLetters = text.includes('\ufffd') && new Blob([text]).size > file.size;
  return backup.ok && lostLetters ? refuse('backup.not-text') : backup;
}

export interface ImportReport extends Omit<ImportPlan, 'edits' | 'records' | 'seatedHere'> {
  added: number;
  continued: number;
}

export type Imported = Result<ImportReport, 'import.refused' | 'import.stopped'>;

/** The share of an import that goes on checking its games, before any is written. */
const CHECKING = 0.3;

/** Merges a backup into this device. `onprogress` hears how far it has come, from 0 to 1. */
export async function importBackup(
  file: Blob,
  parts: Parts,
  onprogress: (done: number) => void,
): Promise<Imported> {
  const { games, people, preferences, tabs, clock, random } = parts;
  const backup = await readBackup(file);
  if (!backup.ok) return refuse('import.refused', { cause: backup });

  async function importGames(contents: Backup): Promise<ImportReport> {
    const values = contents.games;
    const saved = await games.list();
    if (saved.failed) throw new Error('The saved games cannot be compared.');
    const newcomers = new PeopleImport(contents, people);
    const planning = planImport(values, saved.games, random, newcomers.seat);
    let step = planning.next();
    for (; !step.done; step = planning.next()) {
      onprogress(CHECKING * step.value);
      await pause(clock, 0);
    }
    const { edits, alreadyThere, unreadable } = step.value;
    newcomers.finish(step.value, random);
    const changes = await games.saveAll(edits, (done) =>
      onprogress(CHECKING + (1 - CHECKING) * done),
    );
    // A game that another tab changed meanwhile is kept beside it, and so counts as added.
    const added = changes.filter(({ copy }, i) => copy || !edits[i]!.base).length;
    const continued = values.length - unreadable.length - alreadyThere - added;
    return { alreadyThere, unreadable, added, continued };
  }

  try {
    const report = await games.uninterrupted(() =>
      tabs.exclusively(MERGING, () => importGames(backup.value)),
    );
    if (!(await people.secure())) return refuse('import.stopped', { trouble: people.trouble! });
    await preferences.import(backup.value.settings);
    return accept(report);
  } catch (error) {
    return refuse('import.stopped', { trouble: troubleOf(error) });
  }
}
