import { adoptPeople, countPeople, type CensusParts } from './census';
import { carryOverDrafts } from './drafts';

/** Brings in what earlier releases stored. Whatever fails stays as it is for the next start. */
export async function upgrade(parts: CensusParts): Promise<void> {
  const { storage, games } = parts;
  await carryOverDrafts(storage, games);
  await countPeople(parts);
  if (games.inPlay) adoptPeople([games.inPlay.record], parts);
}
