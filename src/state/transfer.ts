import { accept, refuse, type Result } from '../game/result';
import { readBackup, writeBackup } from '../storage/backup';
import { importGames, type ImportReport } from '../storage/import-games';
import { addProgress } from '../storage/progress';
import { adoptSettings } from '../storage/settings';
import { isoDay, writeResultsCsv } from '../words/results';
import type { App } from './app.svelte';
import { pause } from './clock';
import type { Library } from './library.svelte';
import { troubleOf } from './saver.svelte';

export type { ImportReport };

export async function backUp(app: App, library: Library): Promise<File> {
  const now = app.services.clock.now();
  const shelf = await library.load();
  if (!shelf.failed) await app.progress.load();
  const settings = { ...app.preferences.values, lastBackupAt: undefined };
  const text = writeBackup(shelf, { settings, progress: app.progress.done }, now);
  if (shelf.failed) {
    app.notices.post('backup', {
      text: 'Storage is unavailable, so this backup holds only the games in memory.',
      problem: true,
    });
  } else void app.preferences.change({ lastBackupAt: now });
  return new File([text], `kalah-backup-${isoDay(now)}.json`, { type: 'application/json' });
}

export async function exportResults(app: App, library: Library): Promise<File> {
  await library.load();
  const name = `kalah-results-${isoDay(app.services.clock.now())}.csv`;
  return new File([writeResultsCsv(library.games)], name, { type: 'text/csv' });
}

export const importBackup: typeof importAlone = (app, ...rest) =>
  app.services.exclusively(() => importAlone(app, ...rest));

async function importAlone(
  app: App,
  library: Library,
  file: Blob,
  onprogress: (done: number) => void,
): Promise<Result<ImportReport>> {
  const { storage, random, clock } = app.services;
  const backup = await readBackup(file);
  if (!backup.ok) return refuse(backup.code, `${backup.message} Nothing was changed.`);
  try {
    await app.game.saver.flush();
    const { games, failed } = await library.load();
    if (failed) throw new Error('The saved games cannot be compared.');
    const report = await importGames(backup.value.games, games, {
      storage,
      random,
      onprogress(done) {
        onprogress(done);
        return pause(clock, 0);
      },
    });
    await addProgress(storage, backup.value.progress);
    await adoptSettings(storage, backup.value.settings);
    await app.preferences.load();
    return accept(report);
  } catch (error) {
    return refuse(
      'storage',
      `The import stopped: storage is ${troubleOf(error)}. Importing again is safe, and adds what is missing.`,
    );
  } finally {
    await library.changed();
  }
}
