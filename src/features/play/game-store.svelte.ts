import { createContext } from 'svelte';
import { t } from 'words:core';
import type { Services } from '../../app/services';
import { Playback, type BoardState, type Stage } from '../../board/playback.svelte';
import { sameRecord } from '../../game/merge';
import { isComputer, withHelp, type Player } from '../../game/player';
import type { Seat } from '../../game/position';
import {
  allSent,
  awaitsOf,
  checkGame,
  controllerOf,
  DEFAULT_GAME,
  historyOf,
  isUnplayed,
  playersHere,
  timelineOf,
  type Game,
  type GameRecord,
} from '../../game/record';
import { refuse, unwrap } from '../../game/result';
import {
  advance,
  movesOf,
  outcomeOf,
  playerToMove,
  replay,
  type Choice,
} from '../../game/timeline';
import type { Change } from '../../storage/edits';
import type { SavedGame, UnreadableSlot } from '../../storage/slots';
import { Computer } from './computer.svelte';
import type { ComputerParts } from './thinking';

type Parts = Stage & ComputerParts & Pick<Services, 'games' | 'notices' | 'tabs'>;

type Amendment = Partial<Pick<GameRecord, 'players' | 'near' | 'remote' | 'sent' | 'kind'>>;

/** The game in play. Every change is validated, committed, saved and only then shown. */
export class GameStore {
  readonly playback: Playback;
  /** True while the board is only a stand-in, because no game has been started or restored. */
  blank = $state(true);
  /** Whether the game's last change was seen to happen, rather than found on coming back. */
  live = $state(false);

  readonly #parts: Parts;
  readonly #computer: Computer;
  #game = $state.raw<SavedGame>()!;
  /** The board stays `sowing` until these are done, so that what looks finished is saved. */
  #writes = $state(0);
  #watched = false;

  readonly key = $derived(this.#game.key);
  readonly record = $derived(this.#game.record);
  readonly timeline = $derived(timelineOf(this.record));
  readonly outcome = $derived(outcomeOf(this.timeline, this.record.resigned));
  readonly over = $derived(this.outcome.winner !== null);
  readonly mover = $derived(playerToMove(this.timeline));
  /** Where the next move must come from. */
  readonly controller = $derived(this.over ? null : controllerOf(this.record, this.mover));
  readonly awaits = $derived(awaitsOf(this.record, this.timeline));
  /** Whether the person here has been invited, and is yet to make a move. */
  readonly greeting = $derived(
    this.record.invited === true &&
      this.awaits === 'move' &&
      this.timeline.steps.every(({ player }) => player !== this.mover),
  );
  /** Nobody here played a game that they only watched to its end. */
  readonly here = $derived(
    this.over && this.record.kind === 'watched' ? [] : playersHere(this.record),
  );
  /** The one person at this device, if there is just one. */
  readonly you = $derived(this.here.length === 1 ? this.here[0] : undefined);
  /** A resignation is final, and so is the end of a game by link, which has no copy to play on in. */
  readonly canUndo = $derived(
    this.record.resigned === null && !(this.over && this.record.remote) && this.#undoPoint() >= 0,
  );
  readonly canRedo = $derived(this.controller === 'here' && this.record.undone !== '');

  constructor(parts: Parts) {
    this.#parts = parts;
    this.playback = new Playback(parts);
    this.#computer = new Computer(parts);
    this.#clear();
    parts.games.watch((changes) => {
      // After a change to all, the repository checks the game in play, and tells of it by itself.
      if (changes !== 'all') for (const change of changes) this.#follow(change);
    });
  }

  get state(): BoardState {
    if (this.playback.busy || this.#writes > 0) return 'sowing';
    if (this.over) return 'over';
    return this.controller === 'computer' ? 'thinking' : 'waiting';
  }

  get hint(): Computer['hint'] {
    return this.#computer.hint;
  }

  /** Opens this tab's own game if it has one, or else the last one played on the device. */
  async restore(): Promise<void> {
    const { games, tabs } = this.#parts;
    const slot = await games.loadLast(tabs.ownGame());
    // Slow storage can answer after the player has started something else.
    if (!this.blank) return;
    if (slot?.status === 'saved') this.#show(slot);
    if (slot?.status === 'unreadable') this.#reportUnreadable(slot);
  }

  /** Starts a game. The one before it stays saved, unless nobody moved in it or was invited to. */
  start(game: Game, id?: string): void {
    const { games, notices } = this.#parts;
    unwrap(checkGame(game));
    if (!this.blank && isUnplayed(this.record)) games.discard(this.key);
    notices.dismiss('link');
    this.open(games.create(game, id), null);
  }

  /** Puts a game on the board, and saves it as made from `base`. Its last `animated` steps are sown. */
  open(game: SavedGame, base: GameRecord | null = game.record, animated = 0): void {
    this.#writes++;
    void this.#parts.games
      .save(game, base)
      .then(() => this.#leaveRepeat(game))
      .then(() => this.#writes--);
    this.#show(game, animated);
  }

  /** A move by somebody at this device. `seat` is whose pit it is. A refusal changes nothing. */
  play(choice: Choice, seat?: Seat) {
    if (this.controller === null) return refuse('game-over');
    if (this.controller !== 'here') return refuse(`turn.${this.controller}`);
    const next = this.#advance(choice, seat, 'played');
    if (next.ok) this.#parts.notices.dismiss('link');
    return next;
  }

  /** A finished game's result stands, so from there play goes on in a copy, outside any match. */
  undo(): void {
    if (!this.canUndo) return;
    const { games, notices } = this.#parts;
    const { id, kind, moves, undone, players } = this.record;
    const length = this.#undoPoint();
    const takenBack = {
      moves: moves.slice(0, length),
      undone: moves.slice(length) + undone,
      players: withHelp(players, this.timeline.steps[length]!.player),
    };
    if (!this.over) return this.#change(takenBack);
    const { key, record } = games.create({ ...this.record, series: null });
    this.open({ key, record: { ...record, ...takenBack, kind, copyOf: id } }, null);
    notices.pop(t('undo.copy'));
  }

  /** Plays a person's undone move again, with the computer's answer to it. */
  redo(): void {
    if (!this.canRedo) return;
    const { moves, undone, players } = this.record;
    const ahead = unwrap(replay(this.timeline, undone)).steps.slice(moves.length + 1);
    const decision = ahead.findIndex(({ player }) => !isComputer(players[player]));
    const count = decision < 0 ? undone.length : decision + 1;
    this.#change({ moves: moves + undone.slice(0, count), undone: undone.slice(count) }, count);
  }

  /** Only somebody at this device can resign. */
  resign(player: Player): void {
    if (!this.over && this.here.includes(player))
      this.#change({ resigned: player, undone: '', kind: 'played' });
  }

  /** Changes anything but the moves of a game, which need not be the one on the board. */
  amend({ key, record }: SavedGame, changes: Amendment): void {
    if (key === this.key) this.#change(changes);
    else void this.#parts.games.save({ key, record: { ...record, ...changes } }, record, false);
  }

  /** Notes that the friend has this version, unless it was undone while it was being sent. */
  noteSent(game: SavedGame): void {
    const undone =
      game.key === this.key && !historyOf(this.record).startsWith(historyOf(game.record));
    if (!undone) this.amend(game, { sent: allSent(game.record) });
  }

  askForHint(): void {
    if (this.controller !== 'here' || this.hint) return;
    this.playback.skip();
    const help = () => this.#change({ players: withHelp(this.record.players, this.mover) });
    this.#computer.advise(this.timeline, help);
  }

  /** The computer moves only while its game is being looked at. */
  setWatched(watched: boolean): void {
    if (watched === this.#watched) return;
    this.#watched = watched;
    this.live &&= watched;
    this.#prompt();
  }

  /** How many steps are left by going back to the last decision made here, or -1 if none can be. */
  #undoPoint(): number {
    const { steps } = this.timeline;
    const { players, remote, near, sent } = this.record;
    const last = steps.findLastIndex(({ player }) => !isComputer(players[player]));
    return !remote || (steps[last]?.player === near && last + 1 >= sent) ? last : -1;
  }

  /** A copy that is played to the very end that its original had would count that game twice. */
  async #leaveRepeat({ key, record }: SavedGame): Promise<void> {
    const { games } = this.#parts;
    if (!record.copyOf || !this.over || record.notes !== '') return;
    const [originals] = await Promise.all([games.withId(record.copyOf), this.playback.settled()]);
    const original = originals.games.find((each) => historyOf(each.record) === historyOf(record));
    if (!original || key !== this.key) return;
    this.open(original);
    // If this fails, the copy stays in the library, where it can be deleted by hand.
    await games.delete(key).catch(() => {});
  }

  #advance(choice: Choice, seat?: Seat, kind = this.record.kind) {
    const next = advance(this.timeline, choice, seat);
    if (next.ok) this.#change({ moves: movesOf(next.value), undone: '', kind }, 1);
    return next;
  }

  #change(changes: Partial<GameRecord>, animated = 0): void {
    const { key, record } = this.#game;
    // A friend who has moved knows of the game, though format 1 did not note that.
    const known = record.remote && this.timeline.steps.some(({ player }) => player !== record.near);
    const changed = { ...record, sent: record.sent || Number(known), ...changes };
    const stamp = historyOf(changed) === historyOf(record) ? {} : this.#parts.games.stamp();
    this.open({ key, record: { ...changed, ...stamp } }, record, animated);
  }

  #show({ key, record }: SavedGame, animated = 0): void {
    const moved = key !== this.key || historyOf(record) !== historyOf(this.record);
    if (moved) this.live = animated > 0 || (this.#watched && key === this.key);
    this.#game = this.#parts.games.inPlay = { key, record };
    this.blank = false;
    this.#parts.tabs.rememberOwnGame(key);
    if (!moved) return;
    this.playback.show(this.timeline, animated);
    this.#prompt();
  }

  #clear(): void {
    this.#game = this.#parts.games.create(DEFAULT_GAME);
    this.#parts.games.inPlay = null;
    this.blank = true;
    this.playback.show(this.timeline);
    this.#prompt();
  }

  /** Drops whatever the computer was working on, and sets it to move if it is its turn. */
  #prompt(): void {
    this.#computer.stop();
    if (!this.#watched || this.controller !== 'computer') return;
    const { key, timeline, playback } = this;
    const level = this.record.players[this.mover].level!;
    const play = (choice: Choice) => unwrap(this.#advance(choice));
    this.#computer.move({ key, timeline, level, playback, play });
  }

  /** Takes up what storage holds for this game, after a write here or in another tab. */
  #follow({ slot, copy, overruled }: Change): void {
    const { notices } = this.#parts;
    if (this.blank || slot.key !== this.key) return;
    if (copy) {
      this.#show({ key: copy.key, record: this.record });
      if (slot.status === 'unreadable') this.#reportUnreadable(slot);
      else notices.pop(t('tab.forked'));
    } else if (slot.status === 'deleted') {
      this.#clear();
      // With the board on show, it cannot have been deleted here.
      if (overruled || this.#watched) notices.pop(t('tab.deleted'));
    } else if (slot.status === 'saved' && !sameRecord(slot.record, this.record)) {
      const [{ moves }, shown] = [slot.record, this.record.moves];
      this.#show(slot, moves.startsWith(shown) ? moves.length - shown.length : 0);
      if (overruled) notices.pop(t('tab.moved-on'));
    }
  }

  #reportUnreadable({ reason }: UnreadableSlot): void {
    const text = { code: 'set-aside', values: { cause: reason } } as const;
    this.#parts.notices.post('unreadable', { text, problem: true });
  }
}

export const [getGameInPlay, setGameInPlay] = createContext<GameStore>();
