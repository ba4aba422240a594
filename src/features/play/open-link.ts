import { t } from 'words:faults';
import type { Notice } from '../../app/notices.svelte';
import type { RouteTo } from '../../app/router.svelte';
import type { Services } from '../../app/services';
import { arrive, forkOf, lastTurnAway, receive, withOwnName } from '../../game/correspondence';
import { findLink } from '../../game/find-link';
import { parseLink, type Link } from '../../game/link';
import { historyOf, type GameRecord } from '../../game/record';
import { accept } from '../../game/result';
import { areVersions, findVersion, sharedMoves } from '../../game/versions';
import { MERGING } from '../../platform/tabs';
import type { SavedGame } from '../../storage/slots';
import { describeLinkFault } from '../../words/links';
import type { GameStore } from './game-store.svelte';

type Parts = Pick<Services, 'games' | 'notices' | 'tabs' | 'router' | 'preferences'>;

/** What a link comes to: the game as it is to be saved, and anything to say about that. */
interface Opened {
  saved: SavedGame;
  base: GameRecord | null;
  /** A distant friend's last moves, which are sown. */
  missed: number;
  notice?: Notice | false;
}

/** Saves a link's game, or says why not. It goes on the board if the player `isWaiting` still. */
export async function openLink(
  route: RouteTo<'open' | 'message'>,
  game: GameStore,
  parts: Parts,
  isWaiting: () => boolean,
): Promise<void> {
  const { games, notices, tabs, router } = parts;
  const found = route.screen === 'open' ? accept(route) : findLink(route.text);
  if (found.ok && found.value.screen === 'analyse')
    return router.go(found.value, { replace: true });
  const link = found.ok ? parseLink(found.value.query) : found;
  if (!link.ok) {
    if (isWaiting()) notices.post('link', { text: describeLinkFault(link), problem: true });
    return;
  }
  const open = async () => {
    const { saved, base, missed, notice } = await meet(link.value, parts);
    if (!isWaiting()) return void (await games.save(saved, base, false));
    game.open(saved, base, link.value.remote ? missed : 0);
    if (notice) notices.post('link', notice);
    await games.secure();
  };
  await (link.value.id === null ? open() : tabs.exclusively(MERGING, open));
}

/** Merges a link with the saved game that it is a version of, if there is one. */
async function meet(link: Link, { games, router, preferences }: Parts): Promise<Opened> {
  const known = link.id === null ? { games: [], failed: false } : await games.withId(link.id);
  const { key, record: created } = games.create(link, link.id);
  const arrived = arrive(created, link);

  const found = findVersion(link, known.games);
  if (found) {
    const base = found.record;
    const { lead, record } = receive(base, arrived, link);
    const [behind, ahead] = lead === 'mine' ? [link, base] : [base, link];
    const crossed = !historyOf(ahead).startsWith(historyOf(behind));
    const notice = (crossed || lead === 'mine') && {
      text: t(crossed ? 'link.crossed' : 'link.older'),
    };
    const missed = Math.max(0, record.moves.length - base.moves.length);
    return { saved: { key: found.key, record }, base, missed, notice };
  }

  const rival = known.games.find(({ record }) => areVersions(record, arrived))?.record;
  if (rival) {
    const record = rival.remote ? forkOf(rival, arrived) : arrived;
    const notice = {
      text: t('link.forked', { number: sharedMoves([rival, arrived]) + 1 }),
      action: { label: t('link.compare'), run: () => router.go({ screen: 'versions', key }) },
    };
    return { saved: { key, record }, base: null, missed: 0, notice };
  }

  const [usualName] = preferences.values.newGame.names;
  const isNameless = arrived.invited && arrived.players[arrived.near].name === null;
  const named = isNameless && withOwnName(arrived, usualName);
  const record = named && named.ok ? { ...arrived, players: named.value } : arrived;
  const note = known.games.length > 0 ? 'link.separate' : known.failed && 'link.no-storage';
  return {
    saved: { key, record },
    base: null,
    missed: lastTurnAway(link),
    notice: note && { text: t(note) },
  };
}
