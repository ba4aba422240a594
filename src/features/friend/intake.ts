import { t } from 'words:friend';
import type { Services } from '../../app/services';
import { pause } from '../../game/clock';
import { lastTurnAgainst, receive } from '../../game/correspondence';
import { actedIn, judgeMessage, markOf, type LiveMessage } from '../../game/live-message';
import { sameRecord } from '../../game/merge';
import { opponentOf } from '../../game/player';
import { allSent, friendIn, historyOf, withFriend } from '../../game/record';
import { rematchOf, rematchSeed } from '../../game/rematch';
import { withOutcome, type ListedGame, type SavedGame } from '../../storage/slots';
import { namesOf } from '../../words/game';
import type { GameStore } from '../play';
import type { Agreements } from './agreements.svelte';
import { hostOf } from './host';
import type { Room } from './room.svelte';

type Parts = Pick<Services, 'games' | 'people' | 'notices' | 'router' | 'clock'>;

/** A result stays this long before the friend's rematch takes its place. */
const RESULT_MS = 3000;

/** What a message from the relay does to this device's games. */
export class Intake {
  readonly #parts: Parts;
  readonly #store: GameStore;
  readonly #agreements: Agreements;

  constructor(parts: Parts, store: GameStore, agreements: Agreements) {
    this.#parts = parts;
    this.#store = store;
    this.#agreements = agreements;
  }

  /** Gives the game, if the message is the friend's and was taken in. */
  async take(message: LiveMessage, room: Room): Promise<SavedGame | undefined> {
    const { id } = message.link;
    if (!this.#agreements.covers(room.secret, id)) return;
    const isNew = !this.#agreements.of(room.secret)!.played.includes(id);
    const versions = await this.#versionsOf(id, room);
    if (versions.length === 0) return isNew ? this.#takeRematch(message, room) : undefined;
    const [game = versions[0]!] = versions.filter(
      ({ record }) => judgeMessage(message, record) === 'news',
    );
    const { current } = this.#store;
    // The player may have moved while storage was read.
    return this.#act(message, room, current?.key === game.key ? current : game);
  }

  async #versionsOf(id: string, { secret }: Room): Promise<ListedGame[]> {
    const { games } = await this.#parts.games.withId(id);
    return games.filter(({ record }) => friendIn(record)?.live === secret).map(withOutcome);
  }

  #act(message: LiveMessage, room: Room, { key, record }: SavedGame): SavedGame | undefined {
    const { link, word } = message;
    const friend = friendIn(record)!;
    const { seated } = this.#agreements.of(room.secret)!;
    const verdict = friend.visiting ? 'refused' : judgeMessage(message, record);
    if (verdict === 'taken' ? friend.mySeat !== 'host' : verdict === 'rival' && !seated)
      return void this.#giveUpSeat({ key, record });
    if (verdict === 'elsewhere') room.elsewhere = link;
    if (verdict === 'stranger' && !room.strangers.has(link.to.tags[friend.player])) {
      // The relay may have dropped the message that tells them whom I play.
      room.strangers.add(link.to.tags[friend.player]);
      room.held.clear();
    }
    if (verdict !== 'echo' && verdict !== 'news') return;

    const me = opponentOf(friend.player);
    if (!seated && link.to.tags[me] !== null) this.#agreements.set(room.secret, { seated: true });
    if (verdict === 'echo') {
      if (word === 'bye') room.held.clear();
      else room.held.add(markOf(link, me, link.to.tags[friend.player]));
      return;
    }
    const acted = word === 'bye' ? null : actedIn(link, friend.player);
    this.#agreements.noteHeard(room.secret, record.id, acted);
    return this.#merge(message, { key, record });
  }

  #merge({ link }: LiveMessage, saved: SavedGame): SavedGame {
    const { games, people, notices, router } = this.#parts;
    const created = games.create(link, link.id).record;
    const { kind, record: merged } = receive(link, created, [saved], hostOf(people, link.id));
    const hasAll = historyOf(link) === historyOf(merged);
    const record = hasAll ? withFriend(merged, { knows: allSent(merged) }) : merged;
    if (kind === 'new' || kind === 'fork' || sameRecord(record, saved.record)) return saved;

    const added = record.moves.length - saved.record.moves.length;
    this.#store.follow(saved, record, Math.max(0, added));
    const { screen } = router.route;
    const isSeen =
      screen === 'home' || (screen === 'play' && this.#store.current?.key === saved.key);
    if (added < 0 && isSeen) notices.pop(t('crossed'));
    if (added > 0 && !isSeen)
      notices.pop(t('waiting.move', { name: this.#friendOf(saved), hasMoved: true }));
    return { key: saved.key, record };
  }

  /** The rematch is worked out here, so a message has no say in its rules or its score. */
  async #takeRematch(message: LiveMessage, room: Room): Promise<SavedGame | undefined> {
    const { games } = this.#parts;
    const { played } = this.#agreements.of(room.secret)!;
    const earlier = played.find((id) => rematchSeed({ id }).id === message.link.id);
    const versions = earlier ? await this.#versionsOf(earlier, room) : [];
    const before = versions.find(({ outcome }) => outcome.winner !== null);
    if (!before) return void (room.early = versions.length > 0 ? message : room.early);

    const { id, random } = rematchSeed(before.record);
    const rematch = games.create(rematchOf(before.record, before.outcome, random), id);
    if (judgeMessage(message, rematch.record) !== 'news') return;
    await games.save(rematch, null, false);
    this.#agreements.notePlayed(room.secret, id);
    void this.#showRematch(before, rematch);
    return this.#act(message, room, rematch);
  }

  async #showRematch(before: SavedGame, { key }: SavedGame): Promise<void> {
    const { clock, router, games, notices } = this.#parts;
    const isOnResult = () =>
      router.route.screen === 'play' && this.#store.current?.key === before.key && !document.hidden;
    if (isOnResult()) {
      await this.#store.current!.playback.settled();
      await pause(clock, clock.now() - before.record.updatedAt < 2 * RESULT_MS ? RESULT_MS : 0);
    }
    const slot = await games.load(key).catch(() => null);
    if (slot?.status !== 'saved' || key === this.#store.current?.key) return;
    notices.pop(t('rematch.begun', { name: this.#friendOf(slot) }));
    if (isOnResult())
      this.#store.open(slot, slot.record, lastTurnAgainst(slot.record, slot.record.near));
  }

  /** The game can still be played by link, as any second answer to an invitation is. */
  #giveUpSeat(game: SavedGame): void {
    this.#store.follow(game, withFriend(game.record, { live: null, knows: 0 }));
    this.#parts.notices.post('link', { text: t('seat-taken'), problem: true });
  }

  #friendOf({ record }: SavedGame): string {
    return namesOf(record, this.#parts.people)[friendIn(record)!.player];
  }
}
