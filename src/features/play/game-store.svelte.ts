import { createContext } from 'svelte';
import { t } from 'words:core';
import { t as fault } from 'words:faults';
import type { Services } from '../../app/services';
import { Playback, type Stage } from '../../board/playback.svelte';
import { sameRecord } from '../../game/merge';
import { withNotesOf } from '../../game/notes';
import { personIdOf, withHelp } from '../../game/player';
import {
  allSent,
  checkGame,
  friendIn,
  historyOf,
  isUnplayed,
  playersHere,
  withFriend,
  type Game,
  type GameClock,
  type GameRecord,
} from '../../game/record';
import { unwrap } from '../../game/result';
import type { Change } from '../../storage/edits';
import type { SavedGame, UnreadableSlot } from '../../storage/slots';
import { loadAllWords } from '../../words/language.svelte';
import { claimed } from './claim';
import { Computer } from './computer.svelte';
import { GameInPlay, type Keeper } from './game-in-play.svelte';
import type { ComputerParts } from './thinking';

type Parts = Stage & ComputerParts & Pick<Services, 'games' | 'notices' | 'tabs' | 'people'>;

/** Which game is on the board, if any, and the changes that can be made to any saved game. */
export class GameStore {
  current = $state.raw<GameInPlay | null>(null);

  readonly #parts: Parts;
  readonly #keeper: Keeper;
  #writes = $state(0);
  #watched = false;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#keeper = {
      ...parts,
      playback: new Playback(parts),
      computer: new Computer(parts),
      isSaving: () => this.#writes > 0,
      open: (...what) => this.open(...what),
    };
    parts.games.watch((changes) => {
      // After a change to all, the repository checks the game in play, and tells of it by itself.
      if (changes !== 'all') for (const change of changes) this.#takeUp(change);
    });
  }

  /** Opens this tab's own game if it has one, or else the last one played on the device. */
  async restore(): Promise<void> {
    const { games, tabs } = this.#parts;
    const slot = await games.loadLast(tabs.ownGame());
    // Slow storage can answer after the player has started something else.
    if (this.current) return;
    if (slot?.status === 'saved') this.#show(slot);
    if (slot?.status === 'unreadable') this.#reportUnreadable(slot);
  }

  /** Starts a game. The one before it stays saved, unless nobody moved in it or was invited to. */
  start(game: Game, id?: string): void {
    const { games, notices } = this.#parts;
    unwrap(checkGame(game));
    if (this.current && isUnplayed(this.current.record)) games.discard(this.current.key);
    notices.dismiss('link');
    notices.dismiss('people');
    this.open(games.create(game, id), null);
  }

  /** Puts a game on the board, and saves it as made from `base`. Its last `animated` steps are sown. */
  open(game: SavedGame, base: GameRecord | null = game.record, animated = 0): void {
    const { people } = this.#parts;
    if (game.record.players.map(personIdOf).includes(people.current.id)) people.keepCurrent();
    this.#writes++;
    void this.#parts.games
      .save(game, base)
      .then(() => this.#leaveRepeat(game))
      .then(() => this.#writes--);
    this.#show(game, animated);
  }

  /** Puts a saved game on the board, unless it is there already and may be newer. */
  resume(game: SavedGame): void {
    if (game.key !== this.current?.key) this.open(game);
  }

  /** The computer moves only while its game is being looked at. */
  setWatched(watched: boolean): void {
    if (watched === this.#watched) return;
    this.#watched = watched;
    if (this.current) this.current.justChanged &&= watched;
    this.#prompt();
  }

  /** Makes a watched game one that was played here. */
  claim(game: SavedGame): void {
    this.#amend(game, claimed(game.record, this.#parts.people, { takesNearSeat: true }));
  }

  /** Notes that the friend has this version, unless it was undone while it was being sent. */
  noteSent(sent: SavedGame): void {
    const latest = sent.key === this.current?.key ? this.current : sent;
    const { record } = latest;
    const knows = Math.max(allSent(sent.record), friendIn(record)?.knows ?? 0);
    if (historyOf(record).startsWith(historyOf(sent.record)))
      this.#amend(latest, withFriend(record, { knows }));
  }

  /** Marks everybody at this device as helped. */
  markHelped(game: SavedGame): void {
    const { record } = game;
    this.#amend(game, { ...record, players: withHelp(record.players, ...playersHere(record)) });
  }

  /** Lets the friend make their moves on this device, or by link again. */
  setVisiting(game: SavedGame, visiting: boolean): void {
    this.#amend(game, withFriend(game.record, { visiting }));
  }

  /** Saves what a friend's link or message has made of a game, and sows its last steps if it is on the board. */
  follow(game: SavedGame, record: GameRecord, animated = 0): void {
    this.#amend(game, record, animated);
  }

  /** The time used is written as it passes, so this must not hold up a move as other changes do. */
  noteTime({ key, record: base }: SavedGame, clock: GameClock): void {
    const game = { key, record: { ...base, clock } };
    if (key === this.current?.key) this.#show(game);
    void this.#parts.games.save(game, base, false);
  }

  /** Keeps one version of a game that has forked, with the notes of the others. */
  keepVersion(kept: SavedGame, others: readonly SavedGame[]): void {
    const record = others.reduce((all, other) => withNotesOf(all, other.record), kept.record);
    this.open({ key: kept.key, record }, kept.record);
  }

  #amend({ key, record: base }: SavedGame, record: GameRecord, animated = 0): void {
    if (key === this.current?.key) this.open({ key, record }, base, animated);
    else void this.#parts.games.save({ key, record }, base, false);
  }

  /** A copy that is played to the very end that its original had would count that game twice. */
  async #leaveRepeat({ key, record }: SavedGame): Promise<void> {
    const { games } = this.#parts;
    if (!record.copyOf || !this.current?.over) return;
    const [originals] = await Promise.all([
      games.withId(record.copyOf),
      this.#keeper.playback.settled(),
    ]);
    const original = originals.games.find((each) => historyOf(each.record) === historyOf(record));
    if (!original || key !== this.current?.key) return;
    this.open({ ...original, record: withNotesOf(original.record, record) }, original.record);
    // If this fails, the copy stays in the library, where it can be deleted by hand.
    await games.delete(key).catch(() => {});
  }

  #show({ key, record }: SavedGame, animated = 0): void {
    const { games, tabs } = this.#parts;
    const shown = this.current?.key === key ? this.current : null;
    const moved = !shown || historyOf(record) !== historyOf(shown.record);
    const game = (this.current = shown ?? new GameInPlay({ key, record }, this.#keeper));
    game.record = record;
    games.inPlay = { key, record };
    tabs.rememberOwnGame(key);
    if (!moved) return;
    game.justChanged = animated > 0 || (this.#watched && !!shown);
    game.playback.show(game.timeline, animated);
    this.#prompt();
  }

  /** Drops whatever the computer was working on, and sets it to move if it is its turn. */
  #prompt(): void {
    this.#keeper.computer.stop();
    if (this.#watched) this.current?.promptComputer();
  }

  /** Takes up what storage holds for this game, after a write here or in another tab. */
  #takeUp({ slot, copy, overruled }: Change): void {
    const { notices, games } = this.#parts;
    if (slot.key !== this.current?.key) return;
    const { record } = this.current;
    if (copy) {
      this.#show({ key: copy.key, record });
      if (slot.status === 'unreadable') this.#reportUnreadable(slot);
      else notices.pop(t('tab.forked'));
    } else if (slot.status === 'deleted') {
      this.current = games.inPlay = null;
      this.#prompt();
      // With the board on show, it cannot have been deleted here.
      if (overruled || this.#watched) notices.pop(t('tab.deleted'));
    } else if (slot.status === 'saved' && !sameRecord(slot.record, record)) {
      const { moves } = slot.record;
      this.#show(slot, moves.startsWith(record.moves) ? moves.length - record.moves.length : 0);
      if (overruled) notices.pop(t('tab.moved-on'));
    }
  }

  #reportUnreadable({ reason }: UnreadableSlot): void {
    const report = () =>
      this.#parts.notices.post('unreadable', {
        text: fault('set-aside', { cause: reason }),
        problem: true,
      });
    // Without its words, the game is still reported in the library.
    loadAllWords().then(report, () => {});
  }
}

export const [getGameStore, setGameStore] = createContext<GameStore>();
