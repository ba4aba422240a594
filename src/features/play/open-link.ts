import { t } from 'words:faults';
import type { Services } from '../../app/services';
import { parseLink, type Link } from '../../game/link';
import { findVersion, merge } from '../../game/merge';
import { isComputer } from '../../game/player';
import { timelineOf } from '../../game/record';
import type { Games } from '../../storage/games.svelte';
import type { GameStore } from './game-store.svelte';

type Parts = Pick<Services, 'games' | 'notices' | 'tabs'>;

/** Puts a link's game on the board and saves it, or says why not. */
export function openLink(query: string, game: GameStore, { games, notices, tabs }: Parts) {
  // One merge at a time, across tabs too, so that no game is added twice.
  return tabs.exclusively('merge', async () => {
    const link = parseLink(query);
    const text = link.ok ? await show(link.value, game, games) : t('link.refused', { cause: link });
    if (text) notices.post('link', { text, problem: !link.ok });
    else notices.dismiss('link');
    await games.secure();
  });
}

/** Merges a link with the saved game that it is a version of, if any. Gives what to say about that. */
async function show(link: Link, game: GameStore, games: Games): Promise<string | null> {
  const known = link.id === null ? null : await games.withId(link.id);
  const saved = findVersion(link, known?.games ?? []);
  const incoming = games.create(link, link.id);

  if (!saved) {
    // A distant friend's last turn is sown.
    const { steps } = timelineOf(link);
    const missed = steps.length - 1 - steps.findLastIndex(({ player }) => player === link.near);
    game.open(incoming, null, link.remote ? missed : 0);
    if (known?.games.length) return t('link.separate');
    return known?.failed ? t('link.no-storage') : null;
  }

  const { lead, record } = merge(null, saved.record, incoming.record);
  if (lead === 'mine') {
    game.open(saved);
    return t('link.older');
  }
  const becomesRemote = link.remote && !record.remote && !record.players.some(isComputer);
  const side = becomesRemote ? { near: link.near, remote: true } : {};
  const missed = link.remote ? link.moves.length - saved.record.moves.length : 0;
  game.open({ key: saved.key, record: { ...record, ...side } }, saved.record, missed);
  return null;
}
