import type { Services } from '../../app/services';
import { isComputer, LEVELS, mapProfiles, type Player } from '../../game/player';
import type { Series } from '../../game/record';
import { isMidMatch, isSetUp, matchWinner, rematchOf } from '../../game/rematch';
import { newSeries, seriesAfter, withHeadStart } from '../../game/setup';
import { helpInWin } from '../../game/standings';
import { playerToMove } from '../../game/timeline';
import { withOutcome } from '../../storage/slots';
import { adviceAfter, levelOf, type Advice } from './advice';
import type { GameStore } from './game-store.svelte';

type Parts = Pick<Services, 'games' | 'preferences' | 'progress' | 'random' | 'cue'>;

/** The end of the game in play: how to mark it, and what to offer next. */
export class Ending {
  advice = $state.raw<Advice | null>(null);
  /** Games by link in which it is this player's move. */
  waiting = $state(0);

  readonly series: Series;
  readonly matchWinner: Player | undefined;
  /** Whether somebody at this device has won. */
  readonly cheer: boolean;
  /** The level to offer after beating one, unless a match is still going. */
  readonly nextLevel: number | null;

  readonly #game: GameStore;
  readonly #parts: Parts;
  readonly #level: number | null;

  constructor(game: GameStore, parts: Parts) {
    const { record, outcome } = (this.#game = game);
    this.#parts = parts;
    this.#level = levelOf(record);
    this.series = seriesAfter(record, outcome);
    this.matchWinner = matchWinner(this.series);
    this.cheer = game.here.some((player) => player === outcome.winner);
    const canClimb = this.cheer && !this.midMatch && helpInWin(record, outcome) !== 'position';
    this.nextLevel = canClimb && this.#level && this.#level < LEVELS.max ? this.#level + 1 : null;
  }

  get midMatch(): boolean {
    return isMidMatch(this.series);
  }

  /** Marks a game that was seen to end. */
  arrive(): void {
    const { record, outcome, live } = this.#game;
    if (live && this.cheer) this.#parts.cue('win');
    if (live && this.nextLevel && !helpInWin(record, outcome)) this.#remember(this.nextLevel);
  }

  /** Looks at the newest games for what else to offer. */
  async lookAround(): Promise<void> {
    const { games, progress } = this.#parts;
    const { record } = this.#game;
    const enough = new AbortController();
    const [listing] = await Promise.all([
      games.list(enough.signal, () => enough.abort()),
      progress.load(),
    ]);
    const played = listing.games.map(withOutcome);
    this.waiting = played.filter(
      ({ record, summary, outcome }) =>
        record.remote && outcome.winner === null && playerToMove(summary) === record.near,
    ).length;
    if (!this.cheer && !this.midMatch)
      this.advice = adviceAfter(record, played, (id) => progress.has('lesson', id));
  }

  /** Plays again. Another level, or other terms, start the score afresh. */
  rematch(change: { level?: number; stones?: number } = {}): void {
    const { record, outcome } = this.#game;
    const { level = this.#level, stones } = change;
    const next = rematchOf(record, outcome, this.#parts.random);
    const isSame = level === this.#level && stones === undefined;
    const { bestOf } = this.series;
    if (level && !isSetUp(record)) this.#remember(level);
    this.#game.start({
      ...next,
      players: mapProfiles(next.players, (each) => (isComputer(each) ? { ...each, level } : each)),
      start: stones ? withHeadStart(next.start, { player: next.near, stones }) : next.start,
      series: isSame ? next.series : bestOf ? newSeries(bestOf) : null,
    });
  }

  #remember(level: number): void {
    const { preferences } = this.#parts;
    const newGame = { ...preferences.values.newGame, opponent: 'computer' as const, level };
    void preferences.change({ newGame }, { quiet: true });
  }
}
