import { writeGameObject, type GameObject } from '../game/game-object';
import { GAME_OVER } from '../game/move';
import { outcomeOf } from '../game/outcome';
import { isComputer } from '../game/player';
import { evenStart, type Seat } from '../game/position';
import { randomId, type Random } from '../game/random';
import {
  checkGame,
  DEFAULT_SETUP,
  isUntouched,
  newRecord,
  revise,
  timelineOf,
  withHelp,
  type Game,
  type GameRecord,
  type Setup,
} from '../game/record';
import { accept, unwrap, type Result } from '../game/result';
import { advance, movesOf, playerToMove, replay, SWAP, type StepCode } from '../game/timeline';
import type { GameStorage } from '../storage/game-storage';
import { loadCurrentKey, loadGame, newKey, type SavedGame } from '../storage/games';
import { systemClock, type Clock } from './clock';
import { Notices } from './notices.svelte';
import { Playback } from './playback.svelte';
import { Saver, type Conflict } from './saver.svelte';

export type BoardState = 'waiting' | 'sowing' | 'thinking' | 'over';

export interface GameStoreOptions {
  clock?: Clock;
  random?: Random;
  playback?: Playback;
  notices?: Notices;
  /** Called whenever the game is replaced or changed. */
  onchange?: () => void;
  /** Called after each write, so that other tabs can follow. */
  onsaved?: (key: string) => void;
}

/** The game in play. Every change is validated, committed, saved and only then shown. */
export class GameStore {
  readonly playback: Playback;
  readonly saver: Saver;
  readonly #storage: GameStorage;
  readonly #clock: Clock;
  readonly #random: Random;
  readonly #notices: Notices;
  readonly #onchange?: () => void;

  #game = $state.raw<SavedGame>()!;
  /** The board stays `sowing` until these are done, so that what looks finished is saved. */
  #writes = $state(0);
  /** True while the board is only a stand-in, because no game has been started or restored. */
  blank = $state(true);

  readonly key = $derived(this.#game.key);
  readonly record = $derived(this.#game.record);
  readonly timeline = $derived(timelineOf(this.record));
  readonly outcome = $derived(outcomeOf(this.timeline, this.record.resigned));
  readonly over = $derived(this.outcome.winner !== null);
  readonly mover = $derived(this.record.players[playerToMove(this.timeline)]);
  readonly canUndo = $derived(this.record.resigned === null && this.#lastDecision() >= 0);
  readonly canRedo = $derived(!this.over && this.record.undone !== '');

  constructor(storage: GameStorage, options: GameStoreOptions = {}) {
    const { clock = systemClock, random = Math.random, onsaved = () => {} } = options;
    this.#storage = storage;
    this.#clock = clock;
    this.#random = random;
    this.#notices = options.notices ?? new Notices(clock);
    this.playback = options.playback ?? new Playback({ clock, tempo: () => 0, cue() {} });
    this.saver = new Saver(storage, clock, {
      saved: onsaved,
      refused: (conflict) => this.#yieldTo(conflict),
    });
    this.#clear();
    this.#onchange = options.onchange;
  }

  get state(): BoardState {
    if (this.playback.busy || this.#writes > 0) return 'sowing';
    if (this.over) return 'over';
    return isComputer(this.mover) ? 'thinking' : 'waiting';
  }

  getGame(): GameObject {
    return { ...writeGameObject(this.timeline.position), gameOver: this.over };
  }

  /** Starts a game. The one before it stays saved, unless nobody moved in it. */
  startGame(setup: Partial<Game> = {}): GameObject {
    const rules = setup.rules ?? DEFAULT_SETUP.rules;
    const game = this.#create({ ...DEFAULT_SETUP, start: evenStart(rules), ...setup });
    unwrap(checkGame(game.record));
    if (!this.blank && isUntouched(this.record)) this.saver.discard(this.#game);
    this.#commit(game);
    return this.getGame();
  }

  /** Plays a pit, counted from 0, or the swap. A refused move changes nothing. */
  makeMove(choice: number | typeof SWAP, seat?: number): Result<GameObject, StepCode> {
    if (this.over) return GAME_OVER;
    const next = advance(this.timeline, choice, seat);
    if (!next.ok) return next;
    this.#change({ moves: movesOf(next.value), undone: '' }, 1);
    return accept(this.getGame());
  }

  /** Goes back to the last decision that a person made. */
  undo(): void {
    if (!this.canUndo) return;
    const { moves, undone, players } = this.record;
    const length = this.#lastDecision();
    this.#change({
      moves: moves.slice(0, length),
      undone: moves.slice(length) + undone,
      players: withHelp(players, this.timeline.steps[length]!.player),
    });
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

  resign(player: Seat): void {
    if (!this.over) this.#change({ resigned: player, undone: '' });
  }

  /** Notes that the player to move has had advice. */
  markHelped(): void {
    if (this.over || this.mover.helped || isComputer(this.mover)) return;
    this.#change({ players: withHelp(this.record.players, playerToMove(this.timeline)) });
  }

  /** Adds a game beside the others and plays it. A distant friend's last turn is sown. */
  add(game: Game, id: string | null): void {
    const { steps } = timelineOf(game);
    const missed = steps.length - 1 - steps.findLastIndex(({ player }) => player === game.near);
    this.#commit(this.#create(game, id), game.remote ? missed : 0);
  }

  /** Plays a game that was read from storage, with any `changes` to it. */
  resume(game: SavedGame, changes: Partial<GameRecord> | null = null, animated = 0): void {
    this.saver.track(game);
    const record = changes ? revise(game.record, changes, this.#clock.now()) : game.record;
    this.#commit({ key: game.key, record }, animated);
  }

  /** Opens this tab's own game if it has one, or else the last one played on the device. */
  async restore(ownKey: string | null = null): Promise<void> {
    const keys = [ownKey, await loadCurrentKey(this.#storage)];
    for (const key of keys.filter((key) => key !== null)) {
      const slot = await loadGame(this.#storage, key);
      // Slow storage can answer after the player has started something else.
      if (!this.blank) return;
      if (slot.status === 'saved') return this.#adopt({ key, record: slot.record });
      if (slot.status === 'unreadable') return this.#reportUnreadable(slot.reason);
    }
  }

  /** Catches up with whatever another tab has done to this game. */
  async refresh(): Promise<void> {
    const game = this.#game;
    if (this.saver.isUnsaved(game.key)) return this.saver.flush();
    const slot = await loadGame(this.#storage, game.key).catch(() => null);
    if (!slot || game !== this.#game) return;
    if (slot.status === 'deleted') this.#clear();
    if (slot.status === 'saved' && slot.record.revision !== game.record.revision) {
      this.#adopt({ key: game.key, record: slot.record });
    }
  }

  #lastDecision(): number {
    const { players } = this.record;
    return this.timeline.steps.findLastIndex(({ player }) => !isComputer(players[player]));
  }

  #create(game: Setup & Partial<Game>, id: string | null = null): SavedGame {
    const record = newRecord(game, id ?? randomId(this.#random), this.#clock.now());
    return { key: newKey(record, this.#random), record };
  }

  #change(changes: Partial<GameRecord>, animated = 0): void {
    const record = revise(this.record, changes, this.#clock.now());
    this.#commit({ key: this.key, record }, animated);
  }

  #commit(game: SavedGame, animated = 0): void {
    this.#show(game, animated);
    this.#writes++;
    void this.saver.save(game).then(() => this.#writes--);
  }

  #show(game: SavedGame, animated = 0): void {
    this.#game = game;
    this.blank = false;
    this.playback.show(this.timeline, animated);
    this.#onchange?.();
  }

  #clear(): void {
    this.#show(this.#create(DEFAULT_SETUP));
    this.blank = true;
  }

  /** Takes the stored game, and sows any moves that it adds to the one on the board. */
  #adopt(game: SavedGame): void {
    const { moves } = game.record;
    const continues = game.key === this.key && moves.startsWith(this.record.moves);
    this.saver.track(game);
    this.#show(game, continues ? moves.length - this.record.moves.length : 0);
  }

  /** Settles a write that storage refused, without ever overwriting another tab's moves. */
  #yieldTo({ game: { key, record }, obstacle, base, delayed }: Conflict): void {
    const stored = obstacle.status === 'saved' ? obstacle.record : null;
    const { moves, undone, resigned } = record;
    const saveAs = (game: SavedGame) => {
      if (key === this.key) this.#game = game;
      void this.saver.save(game);
    };

    if (stored && stored.moves === base?.moves && stored.resigned === base.resigned) {
      // The other tab changed only names or the like, so both changes stand.
      this.saver.track({ key, record: stored });
      return saveAs({ key, record: revise(stored, { moves, undone, resigned }, record.updatedAt) });
    }
    if (
      obstacle.status === 'unreadable' ||
      (stored && delayed && !stored.moves.startsWith(moves))
    ) {
      saveAs({ key: newKey(record, this.#random), record });
      if (obstacle.status === 'unreadable') return this.#reportUnreadable(obstacle.reason);
      return this.#notices.pop({
        text: 'Another tab played this game differently. Both are kept.',
      });
    }
    if (key !== this.key) return;
    if (!stored) {
      this.#clear();
      return this.#notices.pop({ text: 'This game was deleted in another tab.' });
    }
    this.#adopt({ key, record: stored });
    if (stored.moves !== moves) {
      this.#notices.pop({ text: 'This game moved on in another tab. Here it is as it stands.' });
    }
  }

  #reportUnreadable(reason: string): void {
    const text = `A saved game could not be read and has been set aside, untouched. ${reason}`;
    this.#notices.post('unreadable', { text, problem: true });
  }
}
