import { t } from 'words:analyse';
import type { Services } from '../../app/services';
import { Playback, type Stage } from '../../board/playback.svelte';
import type { Link } from '../../game/link';
import { isComputer, mapProfiles, Player, type Profile } from '../../game/player';
import { Seat, type Position } from '../../game/position';
import { hashText } from '../../game/random';
import { DEFAULT_GAME, timelineOf, type Game } from '../../game/record';
import { originOf, type Rules } from '../../game/rules';
import { advance, movesOf, playerToMove, rewind, type Timeline } from '../../game/timeline';
import { describeRefusal, namesOf, type Names } from '../../words/game';
import { Analyser } from './analyser.svelte';

/** A bare position as a game. */
const positionGame = (rules: Rules, start: Position): Game => ({
  ...DEFAULT_GAME,
  rules: { ...rules, pie: false },
  start,
});

/** A copy of a game to try moves in, with the engine following. It saves nothing. */
export class Sandbox {
  readonly playback: Playback;
  readonly analyser: Analyser;
  game = $state.raw<Game>()!;
  /** The moves that Back and Next walk along: the game's own, until another is tried. */
  line = $state.raw<Timeline>()!;
  at = $state(0);

  /** A position from the editor is nobody's, so its sides go by their seats. */
  #edited = $state(false);

  readonly names: Names = $derived(
    this.#edited ? [t('seat', { seat: 0 }), t('seat', { seat: 1 })] : namesOf(this.game),
  );
  readonly timeline = $derived(rewind(this.line, this.at));
  readonly branched = $derived(movesOf(this.line) !== this.game.moves);

  constructor(parts: Stage & Pick<Services, 'engine'>, game: Game) {
    this.playback = new Playback(parts);
    this.analyser = new Analyser(parts.engine);
    this.#open(game);
  }

  setUp(rules: Rules, start: Position): void {
    this.#edited = true;
    this.#open(positionGame(rules, start));
  }

  #open(game: Game): void {
    this.game = game;
    this.line = timelineOf(game);
    this.#show(this.line.steps.length, 0);
  }

  goTo(length: number): void {
    this.#show(length, length === this.at + 1 ? 1 : 0);
  }

  /** Gives why the move is refused, if it is. */
  play(pit: number, seat: Seat): string | void {
    const next = advance(this.timeline, pit, seat);
    if (!next.ok) return describeRefusal(next, this, playerToMove(this.timeline));
    const moves = movesOf(next.value);
    if (!movesOf(this.line).startsWith(moves)) {
      this.line = this.game.moves.startsWith(moves) ? timelineOf(this.game) : next.value;
    }
    this.goTo(this.at + 1);
  }

  /** Drops the moves that were tried, and goes to where they left the game. */
  leaveBranch(): void {
    const fork = [...movesOf(this.line)].findIndex((move, i) => move !== this.game.moves[i]);
    this.line = timelineOf(this.game);
    this.#show(fork, 0);
  }

  /** The position shown, with nothing of the game that led to it. */
  get positionLink(): Link {
    const { position, rules } = this.timeline;
    const id = `p${hashText(`${rules.rule} ${position.cells} ${position.turn}`).toString(36)}`;
    return { ...positionGame(rules, position), id };
  }

  /** A real game from the position shown. Unless that is the even start, the analysis has helped. */
  playedOut(seat: Seat, near: Profile, far: Profile): Game {
    const game = this.positionLink;
    const helped = originOf(game.rules, game.start) !== 'even';
    const players = mapProfiles(seat === Seat.South ? [near, far] : [far, near], (each) => ({
      ...each,
      helped: helped && !isComputer(each),
    }));
    return { ...game, players, near: seat === Seat.South ? Player.First : Player.Second };
  }

  #show(length: number, animated: number): void {
    this.at = length;
    this.playback.show(this.timeline, animated);
    this.analyser.analyse(this.timeline);
  }
}
