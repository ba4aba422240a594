import { t } from 'words:faults';
import type { Notice } from '../../app/notices.svelte';
import type { RouteTo } from '../../app/router.svelte';
import type { Services } from '../../app/services';
import { sharedMoves } from '../../game/arrival';
import { lastTurnAgainst, receive, type Received } from '../../game/correspondence';
import { findLink } from '../../game/find-link';
import { parseLink, type Link } from '../../game/link';
import { rematchSeed } from '../../game/rematch';
import { isComputer, opponentOf, sameName } from '../../game/player';
import { friendIn, historyOf, isByLink, type GameRecord } from '../../game/record';
import { accept, refuse } from '../../game/result';
import { MERGING } from '../../platform/tabs';
import type { Listing } from '../../storage/games.svelte';
import type { SavedGame } from '../../storage/slots';
import { describeLinkFault } from '../../words/links';
import type { GameStore } from '../play';
import { changeSides, hostOf } from './host';

type Parts = Pick<Services, 'games' | 'notices' | 'tabs' | 'router' | 'people'>;

function readLink(query: string) {
  const link = parseLink(query);
  if (!link.ok || link.value.players.some(isComputer)) return link;
  const [south, north] = link.value.players;
  return sameName(south.name, north.name) ? refuse('same-name') : link;
}

/** Saves a link's game, or says why not. It goes on the board if the player `isWaiting` still. */
export async function openLink(
  route: RouteTo<'open' | 'message'>,
  store: GameStore,
  parts: Parts,
  isWaiting: () => boolean,
): Promise<void> {
  const { games, notices, tabs, router, people } = parts;
  const found = route.screen === 'open' ? accept(route) : findLink(route.text);
  if (found.ok && found.value.screen === 'analyse')
    return router.go(found.value, { replace: true });
  const read = found.ok ? readLink(found.value.query) : found;
  if (!read.ok) {
    if (isWaiting()) notices.post('link', { text: describeLinkFault(read), problem: true });
    return;
  }
  const link = read.value;

  async function open() {
    const known = link.id === null ? { games: [], failed: false } : await games.withId(link.id);
    const isOpening = lastTurnAgainst(link, link.near) === link.moves.length;
    const previous =
      isOpening || known.games.length === 0 ? await gameBefore(link, parts) : undefined;
    const created = games.create(link, link.id);
    const host = hostOf(people, created.record.id);
    const received = receive(link, created.record, known.games, host, previous);
    const { kind, record } = received;
    const base = kind === 'new' || kind === 'fork' ? null : received.saved;
    const saved = { key: (base ?? created).key, record };
    if (link.to) people.keepCurrent();
    if (!isWaiting()) return void (await games.save(saved, base?.record ?? null, false));

    const news = base
      ? record.moves.length - base.record.moves.length
      : lastTurnAgainst(link, record.near);
    store.open(saved, base?.record ?? null, link.to && kind !== 'fork' ? Math.max(0, news) : 0);
    const notice = noticeOf(received, link, known, saved);
    if (notice) notices.post('link', notice);
    await Promise.all([games.secure(), people.secure()]);
  }

  function noticeOf(
    received: Received<SavedGame>,
    link: Link,
    known: Pick<Listing, 'games' | 'failed'>,
    { key, record }: SavedGame,
  ): Notice | false {
    if (received.kind === 'fork') {
      return {
        text: t('link.forked', { number: sharedMoves([received.saved.record, record]) + 1 }),
        action: { label: t('link.compare'), run: () => router.go({ screen: 'versions', key }) },
      };
    }
    if (received.doubtsSide) {
      const { name } = link.players[opponentOf(record.near)];
      const run = () => {
        notices.dismiss('link');
        if (store.current?.key === key) changeSides(store.current, store, people);
      };
      const text = t('link.side', { named: name !== null, name: name ?? '' });
      return { text, action: { label: t('change-sides'), run } };
    }
    if (received.kind === 'new') {
      const isSecondFriend = known.games.some((each) => friendIn(each.record)?.mySeat === 'host');
      const note = isSecondFriend ? 'link.another-friend' : 'link.separate';
      return known.games.length > 0
        ? { text: t(note) }
        : known.failed && { text: t('link.no-storage') };
    }
    const base = received.saved.record;
    const [behind, ahead] = received.kind === 'older' ? [link, base] : [base, link];
    if (!historyOf(ahead).startsWith(historyOf(behind))) return { text: t('link.crossed') };
    return received.kind === 'older' && { text: t('link.older') };
  }

  await (link.id === null ? open() : tabs.exclusively(MERGING, open));
}

/** The game by link whose rematch this is, if it is one. Two friends' games may share an id. */
async function gameBefore({ id, to, players }: Link, { games }: Parts) {
  if (id === null || !to) return undefined;
  const sender = opponentOf(to.side);
  const played = (await games.newest()).games
    .map(({ record }) => record)
    .filter((record) => isByLink(record) && rematchSeed(record).id === id);
  const isTheirs = (record: GameRecord) => {
    const { tag, name } = friendIn(record)!;
    return tag && to.tags[sender] ? tag === to.tags[sender] : sameName(name, players[sender].name);
  };
  return played.find(isTheirs) ?? (played.length === 1 ? played[0] : undefined);
}
