import { mapProfiles, personOf, PLAYERS, type Profile } from './player';
import { historyOf, type GameRecord } from './record';

/** New names, by the key of the person who had the old one. */
export type Renames = Map<string, Pick<Profile, 'name' | 'renamed'>>;

/** Gives the same record if nobody in it is renamed, or if its two players would become one. */
export function withRenames(record: GameRecord, renames: Renames): GameRecord {
  const players = mapProfiles(record.players, (each) => {
    const rename = renames.get(personOf(each)!);
    return rename && rename.renamed >= each.renamed ? { ...each, ...rename } : each;
  });
  const changed = PLAYERS.some((player) => players[player] !== record.players[player]);
  const clash =
    personOf(players[0]) === personOf(players[1]) &&
    personOf(record.players[0]) !== personOf(record.players[1]);
  return changed && !clash ? { ...record, players } : record;
}

/** Adds to `renames` any that one version of a game has had since the other. */
export function noteRenames(renames: Renames, before: GameRecord, after: GameRecord): void {
  // Format 1 kept no time of a rename. But it raised the revision, with no move to show for that.
  const onlyRewritten =
    !after.remote && after.revision > before.revision && historyOf(after) === historyOf(before);
  for (const player of PLAYERS) {
    const old = before.players[player];
    const { name, renamed } = after.players[player];
    const key = personOf(old);
    if (key === null || name === null || name === old.name) continue;
    const isLater = renamed > old.renamed || (renamed === old.renamed && onlyRewritten);
    if (isLater && renamed >= (renames.get(key)?.renamed ?? 0)) renames.set(key, { name, renamed });
  }
}
