import { t } from 'words:faults';
import type { Services } from '../../app/services';
import { parseLink, type Link } from '../../game/link';
import { findVersion, merge } from '../../game/merge';
import { isComputer } from '../../game/player';
import { timelineOf, type GameRecord } from '../../game/record';
import { MERGING } from '../../platform/tabs';
import type { Games } from '../../storage/games.svelte';
import type { SavedGame } from '../../storage/slots';
import type { GameStore } from './game-store.svelte';

type Parts = Pick<Services, 'games' | 'notices' | 'tabs'>;

/** What a link comes to: the game as it is to be saved, and anything to say about that. */
interface Opened {
  saved: SavedGame;
  base: GameRecord | null;
  /** A distant friend's last moves, which are sown. */
  missed: number;
  note?: 'link.separate' | 'link.no-storage' | 'link.older';
}

/** Saves a link's game, or says why not. It goes on the board if the player `isWaiting` still. */
export async function openLink(
  query: string,
  game: GameStore,
  { games, notices, tabs }: Parts,
  isWaiting: () => boolean,
): Promise<void> {
  const link = parseLink(query);
  if (!link.ok) {
    if (isWaiting())
      notices.post('link', { text: t('link.refused', { cause: link }), problem: true });
    return;
  }
  const open = async () => {
    const { saved, base, missed, note } = await meet(link.value, games);
    if (!isWaiting()) return void (await games.save(saved, base, false));
    game.open(saved, base, link.value.remote ? missed : 0);
    if (note) notices.post('link', { text: t(note) });
    await games.secure();
  };
  await (link.value.id === null ? open() : tabs.exclusively(MERGING, open));
}

/** Merges a link with the saved game that it is a version of, if there is one. */
async function meet(link: Link, games: Games): Promise<Opened> {
  const known = link.id === null ? null : await games.withId(link.id);
  const found = findVersion(link, known?.games ?? []);
  const incoming = games.create(link, link.id);

  if (!found) {
    const { steps } = timelineOf(link);
    const missed = steps.length - 1 - steps.findLastIndex(({ player }) => player === link.near);
    const note = known?.games.length
      ? 'link.separate'
      : known?.failed
        ? 'link.no-storage'
        : undefined;
    return { saved: incoming, base: null, missed, note };
  }

  const base = found.record;
  const { lead, record } = merge(null, base, incoming.record);
  if (lead === 'mine') return { saved: found, base, missed: 0, note: 'link.older' };
  const becomesRemote = link.remote && !record.remote && !record.players.some(isComputer);
  const side = becomesRemote ? { near: link.near, remote: true } : {};
  const saved = { key: found.key, record: { ...record, ...side } };
  return { saved, base, missed: link.moves.length - base.moves.length };
}
