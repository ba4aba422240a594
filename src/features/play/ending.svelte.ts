import { progressOf } from '../../app/progress.svelte';
import type { Services } from '../../app/services';
import { sharedRematch } from '../../game/correspondence';
import { isComputer, LEVELS, mapProfiles, type Player } from '../../game/player';
import { evenStart, samePosition } from '../../game/position';
import type { GameRecord, Series } from '../../game/record';
import { isMidMatch, isSetUp, matchWinner, rematchOf } from '../../game/rematch';
import { newSeries, seriesAfter, withHeadStart } from '../../game/setup';
import { helpInWin } from '../../game/standings';
import { withOutcome } from '../../storage/slots';
import { adviceAfter, isSolvedStart, levelOf, type Advice } from './advice';
import type { GameStore } from './game-store.svelte';

type Parts = Pick<Services, 'games' | 'preferences' | 'storage' | 'notices' | 'random' | 'cue'>;

/** The end of the game in play: how to mark it, and what to offer next. */
export class Ending {
  advice = $state.raw<Advice | null>(null);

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

  /** Whether the top level started a game in which it has a proven win. */
  get wasHopeless(): boolean {
    const { rules, start, players } = this.#game.record;
    return (
      isSolvedStart(rules) &&
      samePosition(start, evenStart(rules)) &&
      players[0].level === LEVELS.max
    );
  }

  /** Marks a game that was seen to end. */
  arrive(): void {
    const { record, outcome, live } = this.#game;
    if (live && this.cheer) this.#parts.cue('win');
    if (live && this.nextLevel && !helpInWin(record, outcome)) this.#remember(this.nextLevel);
  }

  /** Looks at the newest games for a run of losses. */
  async findAdvice(): Promise<void> {
    const { games } = this.#parts;
    const progress = progressOf(this.#parts);
    const { record, you } = this.#game;
    if (this.cheer || this.midMatch || you === undefined) return;
    const enough = new AbortController();
    const [listing] = await Promise.all([
      games.list(enough.signal, () => enough.abort()),
      progress.load(),
    ]);
    const played = listing.games.filter(({ record }) => record.kind === 'played').map(withOutcome);
    this.advice = adviceAfter(record, played, (id) => progress.has('lesson', id));
  }

  /** Plays again. Another level, or other terms, start the score afresh. */
  rematch(change: { level?: number; stones?: number } = {}): void {
    const { record, outcome } = this.#game;
    if (record.remote) return void this.#rematchByLink(record);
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

  /** Goes on to the rematch that either friend has begun, or else begins it. */
  async #rematchByLink(finished: GameRecord): Promise<void> {
    const { key } = this.#game;
    const { id, game } = sharedRematch(finished);
    const [begun] = (await this.#parts.games.withId(id)).games.map(withOutcome);
    if (key !== this.#game.key) return;
    if (!begun) this.#game.start(game, id);
    else if (begun.outcome.winner === null) this.#game.open(begun);
    else await this.#rematchByLink(begun.record);
  }

  #remember(level: number): void {
    const { preferences } = this.#parts;
    const newGame = { ...preferences.values.newGame, opponent: 'computer' as const, level };
    void preferences.change({ newGame }, { quiet: true });
  }
}
