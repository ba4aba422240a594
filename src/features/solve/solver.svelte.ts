import { t } from 'words:solve';
import type { Services } from '../../app/services';
import { Playback, type Stage } from '../../board/playback.svelte';
import { analysisQuestion } from '../../engine/questions';
import type { ValuedChoice } from '../../engine/real-game';
import { cellOf, evenStart, leadOf, samePosition, storeOf, type Seat } from '../../game/position';
import { reasonFor } from '../../game/reasons';
import {
  advance,
  begin,
  movesOf,
  pitsOf,
  replay,
  rewind,
  type Timeline,
} from '../../game/timeline';
import { bestOf, isDecided } from '../../game/value';
import { variantOf } from '../../game/variant';
import { saveSolving, type Draft, type Solving } from '../../storage/solving';
import { describeEngineFault } from '../../words/game';
import { blankDraft, Entry } from './entry.svelte';

const THINKING_MS = 500;

type Parts = Stage & Pick<Services, 'engine' | 'storage'>;

/** Follows a game that is played somewhere else, and finds one side's moves in it. It is never a game of this app's. */
export class Solver {
  entry = $state.raw<Entry>()!;
  /** Null while the position is being entered. */
  game = $state.raw<Timeline | null>(null);
  best = $state.raw<ValuedChoice | 'failed' | null>(null);

  /** The game that was being followed, while another board is entered. */
  left = $state.raw<{ draft: Draft; game: Timeline }>();

  readonly playback: Playback;
  readonly #parts: Parts;
  readonly #onsaved: () => void;
  #work = new AbortController();

  constructor(parts: Parts, { draft, moves }: Solving, onsaved: () => void) {
    this.#parts = parts;
    this.#onsaved = onsaved;
    this.playback = new Playback(parts);
    this.#enter(draft);
    const played = moves !== null && replay(gameFrom(draft), moves);
    if (played && played.ok) this.#show(played.value);
    else this.#warmUp();
  }

  get isMyTurn(): boolean {
    return !!this.game && !this.game.over && this.game.position.turn === this.entry.draft.me;
  }

  /** The one thing to say now. */
  get sentence(): string {
    const { best, game } = this;
    const { hasStores, me } = this.entry.draft;
    const resultOf = (lead: number) => (lead > 0 ? 'win' : lead < 0 ? 'loss' : 'draw');
    if (game!.over)
      return t('ended', {
        result: hasStores ? resultOf(leadOf(game!.position.cells, me)) : 'open',
      });
    if (!this.isMyTurn) return t('their-turn');
    if (best === 'failed') return describeEngineFault();
    if (!best) return t('hint.looking');
    const { code, values } = reasonFor(game!, pitsOf(best.line));
    const result = hasStores && isDecided(best) ? resultOf(best.least) : 'open';
    return t('answer', { reason: t(`best.${code}`, values), result });
  }

  answer(): void {
    if (!this.entry.check()) return;
    const game = gameFrom(this.entry.draft);
    const { left } = this;
    const isSame =
      left?.game.variant === game.variant &&
      left.draft.hasStores === this.entry.draft.hasStores &&
      samePosition(left.game.position, game.position);
    if (isSame) return this.goBack();
    this.#show(game);
    this.#save();
  }

  /** Returns to the game that was left, with its moves. */
  goBack(): void {
    const { draft, game } = this.left!;
    this.#enter(draft);
    this.#show(game);
    this.#save();
  }

  /** Answers a pasted board in place of the game, or gives why not. */
  paste(text: string): string | null {
    const entry = new Entry({ ...this.entry.draft, turn: this.entry.draft.me });
    if (!entry.paste(text)) return entry.problem;
    this.#enter(entry.draft);
    this.answer();
    return null;
  }

  /** Gives why the move is refused, if it is. Either side's moves are tapped, and mine need not be the best. */
  play(pit: number, seat: Seat): string | void {
    // One digit too many at the keypad must not play a pit.
    if (this.isMyTurn && !this.best && this.game!.steps.length === 0) return;
    const next = advance(this.game!, pit, seat);
    if (!next.ok && next.code === 'wrong-player')
      return this.isMyTurn ? t('wrong-side', { you: true, name: '' }) : t('their-turn');
    if (!next.ok)
      return next.code === 'empty-pit' || next.code === 'invalid-pit'
        ? t(`glance.${next.code}`)
        : t(next);
    this.#show(next.value, 1);
    this.#save();
  }

  /** Takes back a move, or before any goes back to the last count. */
  undo(): void {
    const { steps } = this.game!;
    if (steps.length > 0) this.#show(rewind(this.game!, steps.length - 1));
    else this.#enter(this.entry.draft);
    this.#save();
  }

  /** Enters the board again from how it stands, beginning with the stores if they were left out. */
  edit(): void {
    const { draft } = this.entry;
    const { cells, turn } = this.game!.position;
    this.#enter({ ...draft, cells, turn, isAlike: false, cursor: cellOf(cells, draft.me, 0) });
    if (!draft.hasStores) this.entry.pointAt(storeOf(cells, draft.me));
    this.#save();
  }

  startAfresh(): void {
    this.#enter(blankDraft(this.entry.draft.rules));
    this.#save();
  }

  stop(): void {
    this.#work.abort();
    this.#work = new AbortController();
  }

  #enter(draft: Draft): void {
    this.stop();
    this.left = this.game ? { draft: this.entry.draft, game: this.game } : undefined;
    this.game = null;
    this.entry = new Entry(draft, {
      onchange: () => this.#save(),
      onfilled: () => this.answer(),
    });
  }

  #show(game: Timeline, sown = 0): void {
    this.stop();
    [this.game, this.best] = [game, null];
    this.playback.show(game, sown);
    if (!this.isMyTurn) return;
    const { signal } = this.#work;
    this.#parts.engine.ask(analysisQuestion(game, THINKING_MS), signal).then(
      ({ choices }) => signal.aborted || (this.best = answerFrom(choices)),
      () => signal.aborted || (this.best = 'failed'),
    );
  }

  /** Starts the engine while the counts are typed. */
  #warmUp(): void {
    const { rules } = this.entry.draft;
    const question = analysisQuestion(begin(rules, evenStart(rules)), 1);
    this.#parts.engine.ask(question, this.#work.signal).catch(() => {});
  }

  #save(): void {
    const state = { draft: this.entry.draft, moves: this.game && movesOf(this.game) };
    void saveSolving(this.#parts.storage, state).then(this.#onsaved);
  }
}

/** A win is claimed only if the marked move wins, and a loss only if every move loses. */
const answerFrom = (choices: readonly ValuedChoice[]): ValuedChoice => ({
  ...choices[0]!,
  most: bestOf(choices).most,
});

/** Without the stores, nobody knows when over half is reached. */
function gameFrom({ rules, cells, turn, hasStores }: Draft): Timeline {
  const rule = hasStores ? rules.rule : variantOf(rules.rule).playedOut.name;
  return begin({ ...rules, rule }, { cells, turn });
}
