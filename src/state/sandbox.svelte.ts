import type { Link } from '../game/link';
import { computer, person } from '../game/player';
import type { Position, Seat } from '../game/position';
import { hashText } from '../game/random';
import { DEFAULT_SETUP, timelineOf, type Game } from '../game/record';
import type { Rules } from '../game/rules';
import { advance, movesOf, playerToMove, rewind, type Timeline } from '../game/timeline';
import { describeRefusal } from '../words/moves';
import { namesOf, SEAT_NAMES, type Names } from '../words/names';
import { Analyser } from './analyser.svelte';
import type { App } from './app.svelte';
import { Playback } from './playback.svelte';

/** A bare position as a game, with its seats for names. */
export const positionGame = (rules: Rules, start: Position): Game => ({
  ...DEFAULT_SETUP,
  rules: { ...rules, pie: false },
  start,
  players: [person(SEAT_NAMES[0], 0), person(SEAT_NAMES[1], 1)],
  moves: '',
  resigned: null,
});

/** A copy of a game to try moves in, with the engine following. It saves nothing. */
export class Sandbox {
  readonly playback: Playback;
  readonly analyser: Analyser;
  game = $state.raw<Game>()!;
  /** The moves that Back and Next walk along: the game's own, until another is tried. */
  line = $state.raw<Timeline>()!;
  at = $state(0);

  readonly names: Names = $derived(namesOf(this.game.players));
  readonly timeline = $derived(rewind(this.line, this.at));
  readonly branched = $derived(movesOf(this.line) !== this.game.moves);

  readonly #app: App;

  constructor(app: App, game: Game) {
    this.#app = app;
    this.playback = new Playback(app.stage);
    this.analyser = new Analyser(app.services.engine);
    this.open(game);
  }

  open(game: Game): void {
    this.game = game;
    this.line = timelineOf(game);
    this.#show(this.line.steps.length, 0);
  }

  goTo(length: number): void {
    this.#show(length, length === this.at + 1 ? 1 : 0);
  }

  play(pit: number, seat?: Seat): void {
    const next = advance(this.timeline, pit, seat);
    if (!next.ok)
      return this.#app.refuse(describeRefusal(next, this.names[playerToMove(this.timeline)]));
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
    return { ...positionGame(rules, position), players: DEFAULT_SETUP.players, id };
  }

  /** Starts a real game from the position shown. */
  playOut(seat: Seat, level: number): void {
    const me = person(this.#app.preferences.values.newGame.names[0], 0);
    const players =
      seat === 0 ? ([me, computer(level)] as const) : ([computer(level), me] as const);
    this.#app.game.startGame({ ...this.positionLink, players, near: seat });
  }

  #show(length: number, animated: number): void {
    this.at = length;
    this.playback.show(this.timeline, animated);
    this.analyser.study(this.timeline.position, this.timeline.rules.rule);
  }
}
