import { continuation, matchGame } from '../game/merge';
import type { Random } from '../game/random';
import { revise } from '../game/record';
import type { GameStorage } from './game-storage';
import { newKey, saveGames, type SavedGame, type Write } from './games';
import { parseRecord } from './record-schema';
import { summaryOf } from './summary';

export interface ImportReport {
  added: number;
  continued: number;
  alreadyThere: number;
  /** Each by its place in the file, from 1. */
  unreadable: { place: number; reason: string }[];
}

export interface ImportOptions {
  storage: GameStorage;
  random: Random;
  /** Told how far the import has come, from 0 to 1. The import waits for it, to let input through. */
  onprogress(done: number): Promise<void> | void;
}

const BATCH = 500;
const READING_SHARE = 0.3;

type Incoming = Pick<Write, 'record' | 'summary'>;

/** Merges a backup's games into the saved ones, by the same rule as links. */
export async function importGames(
  values: readonly unknown[],
  saved: readonly SavedGame[],
  { storage, random, onprogress }: ImportOptions,
): Promise<ImportReport> {
  const report: ImportReport = { added: 0, continued: 0, alreadyThere: 0, unreadable: [] };
  const incoming: Incoming[] = [];
  for (const [i, value] of values.entries()) {
    if (i % BATCH === 0) await onprogress((READING_SHARE * i) / values.length);
    const parsed = parseRecord(value);
    if (parsed.ok)
      incoming.push({ record: parsed.value.record, summary: summaryOf(parsed.value.timeline) });
    else report.unreadable.push({ place: i + 1, reason: parsed.message });
  }

  const addition = (game: Incoming): Write => ({
    ...game,
    key: newKey(game.record, random),
    base: undefined,
  });
  const writes = planWrites(incoming, saved, addition);
  report.alreadyThere = incoming.length - writes.length;
  for (let done = 0; done < writes.length;) {
    const batch = writes.slice(done, done + BATCH);
    const obstacles = await saveGames(storage, batch);
    batch.forEach((write, i) => {
      // Another tab has just changed that game, so these moves are kept beside it.
      if (obstacles[i]) writes.push(addition(write));
      else report[write.base === undefined ? 'added' : 'continued']++;
    });
    done += batch.length;
    await onprogress(READING_SHARE + ((1 - READING_SHARE) * done) / writes.length);
  }
  return report;
}

function planWrites(
  incoming: readonly Incoming[],
  saved: readonly SavedGame[],
  addition: (game: Incoming) => Write,
): Write[] {
  const byId = new Map<string, SavedGame[]>();
  for (const game of saved) byId.set(game.record.id, [...(byId.get(game.record.id) ?? []), game]);
  const sameId = ({ record }: Incoming) => byId.get(record.id) ?? [];

  // A saved game that stands for one game of the backup is not continued by another of them:
  // that would merge the two.
  const taken = new Set<SavedGame>();
  for (const game of incoming) {
    const match = matchGame(game.record, sameId(game));
    if (match.kind === 'same') taken.add(match.saved);
  }

  return incoming.flatMap((game): Write[] => {
    const { record, summary } = game;
    const match = matchGame(record, sameId(game), (rival) => !taken.has(rival));
    if (!match.saved) return [addition(game)];
    if (match.kind !== 'further') return [];
    taken.add(match.saved);
    const { key, record: before } = match.saved;
    const continued = revise(before, continuation(before, record), record.updatedAt);
    return [{ key, record: continued, summary, base: before.revision }];
  });
}
