import { t } from 'words:core';
import type { Services } from '../../app/services';
import type { BoardState, Playback } from '../../board/playback.svelte';
import { isComputer, opponentOf, withHelp, type Player } from '../../game/player';
import type { Seat } from '../../game/position';
import {
  awaitsOf,
  computerIn,
  controllerOf,
  friendIn,
  historyOf,
  isByLink,
  playersHere,
  timelineOf,
  withFriend,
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
  type Forfeit,
} from '../../game/timeline';
import type { SavedGame } from '../../storage/slots';
import type { Computer } from './computer.svelte';
import { claimed } from './claim';

/** What a game needs of the store that holds it. */
export interface Keeper extends Pick<Services, 'games' | 'notices' | 'people'> {
  readonly playback: Playback;
  readonly computer: Computer;
  isSaving(): boolean;
  /** Saves a game as made from `base`, and shows it. Its last `animated` steps are sown. */
  open(game: SavedGame, base: GameRecord | null, animated?: number): void;
}

/** The game on the board, and what its players can do. Every change is checked, saved and only then shown. */
export class GameInPlay implements SavedGame {
  readonly key: string;
  readonly playback: Playback;
  record = $state.raw<GameRecord>()!;
  /** Whether the game's last change was seen to happen, rather than found on coming back. */
  justChanged = $state(false);

  readonly #keeper: Keeper;

  readonly timeline = $derived(timelineOf(this.record));
  readonly outcome = $derived(outcomeOf(this.timeline, this.record.forfeit));
  readonly over = $derived(this.outcome.winner !== null);
  readonly mover = $derived(playerToMove(this.timeline));
  /** Where the next move must come from. */
  readonly controller = $derived(this.over ? null : controllerOf(this.record, this.mover));
  readonly awaits = $derived(awaitsOf(this.record, this.timeline));
  /** Nobody here played a game that they only watched to its end. */
  readonly here = $derived(
    this.over && this.record.kind === 'watched' ? [] : playersHere(this.record),
  );
  /** The one person at this device, if there is just one. */
  readonly you = $derived(this.here.length === 1 ? this.here[0] : undefined);
  /** A resignation is final, and so is the end of a game by link, which has no copy to play on in. */
  readonly canUndo = $derived(
    !this.record.unaided &&
      !this.record.forfeit &&
      !(this.over && isByLink(this.record)) &&
      this.#undoPoint() >= 0,
  );
  readonly canHint = $derived(this.controller === 'here' && !this.record.unaided);
  readonly canRedo = $derived(this.controller === 'here' && this.record.undone !== '');

  constructor({ key, record }: SavedGame, keeper: Keeper) {
    this.key = key;
    this.record = record;
    this.playback = keeper.playback;
    this.#keeper = keeper;
  }

  /** The board stays `sowing` until a change is written, so that what looks finished is saved. */
  get state(): BoardState {
    if (this.playback.busy || this.#keeper.isSaving()) return 'sowing';
    if (this.over) return 'over';
    return this.controller === 'computer' ? 'thinking' : 'waiting';
  }

  get hint(): Computer['hint'] {
    return this.#keeper.computer.hint;
  }

  /** The computer's, to the game as far as it has been shown. */
  get reaction() {
    const { players, near, forfeit } = this.record;
    const far = opponentOf(near);
    if (isComputer(players[far]))
      return this.#keeper.computer.react?.(this.playback.timeline, forfeit, far);
  }

  /** A move by somebody at this device. `seat` is whose pit it is. A refusal changes nothing. */
  play(choice: Choice, seat?: Seat) {
    if (this.controller === null) return refuse('game-over');
    if (this.controller !== 'here') return refuse(`turn.${this.controller}`);
    const next = advance(this.timeline, choice, seat);
    if (!next.ok) return next;
    this.#keeper.notices.dismiss('link');
    this.#change({ ...this.#joinedIn(), moves: movesOf(next.value), undone: '' }, 1);
    return next;
  }

  /** A finished game's result stands, so from there play goes on in a copy, outside any match. */
  undo(): void {
    if (!this.canUndo) return;
    const { games, notices, open } = this.#keeper;
    const { id, kind, moves, undone, players } = this.record;
    const length = this.#undoPoint();
    const takenBack = {
      moves: moves.slice(0, length),
      undone: moves.slice(length) + undone,
      players: withHelp(players, this.timeline.steps[length]!.player),
    };
    if (!this.over) return this.#change(takenBack);
    const { key, record } = games.create({ ...this.record, match: null, clock: null });
    open({ key, record: { ...record, ...takenBack, kind, copyOf: id } }, null);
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

  /** Only somebody at this device can resign. Their clock does so for them, with the cause `time`. */
  resign(loser: Player, cause: Forfeit['cause'] = 'resigned'): void {
    if (!this.over && this.here.includes(loser))
      this.#change({ ...this.#joinedIn(), forfeit: { cause, loser }, undone: '' });
  }

  askForHint(): void {
    if (!this.canHint || this.hint) return;
    this.playback.skip();
    const help = () => this.#change({ players: withHelp(this.record.players, this.mover) });
    this.#keeper.computer.advise(this.timeline, help);
  }

  /** Sets the computer to move, if it is its turn. */
  promptComputer(): void {
    if (this.controller !== 'computer') return;
    const { key, timeline, playback } = this;
    const opponent = computerIn(this.record)!;
    const play = (choice: Choice) =>
      this.#change({ moves: movesOf(unwrap(advance(timeline, choice))), undone: '' }, 1);
    this.#keeper.computer.move({ key, timeline, opponent, playback, play });
  }

  /** Taking part makes a watched game this device's own, and settles which side of a link's game is mine. */
  #joinedIn(): GameRecord {
    const record = claimed(this.record, this.#keeper.people);
    return friendIn(record)?.mySeat === 'assumed'
      ? withFriend(record, { mySeat: 'taken' })
      : record;
  }

  /** How many steps are left by going back to the last decision made here, or -1 if none can be. */
  #undoPoint(): number {
    const { steps } = this.timeline;
    const last = steps.findLastIndex(({ player }) => !isComputer(this.record.players[player]));
    const friend = friendIn(this.record);
    if (!friend || friend.visiting) return last;
    // The relay may have a finished turn, even if it has not said so.
    const hasLeft = last + 1 < friend.knows || (friend.live && this.mover === friend.player);
    return steps[last]?.player === friend.player || hasLeft ? -1 : last;
  }

  #change(changes: Partial<GameRecord>, animated = 0): void {
    const { games, open } = this.#keeper;
    const { key, record } = this;
    const changed = { ...record, ...changes };
    const stamp = historyOf(changed) === historyOf(record) ? {} : games.stamp();
    open({ key, record: { ...changed, ...stamp } }, record, animated);
  }
}
