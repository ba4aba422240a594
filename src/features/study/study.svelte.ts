import { t } from 'words:study';
import { Playback, type Stage } from '../../board/playback.svelte';
import { mergeComments, mergeNotes } from '../../game/notes';
import type { Seat } from '../../game/position';
import { playersHere, timelineOf, type GameRecord } from '../../game/record';
import { advance, MAX_MOVES, movesOf, playerToMove, type Choice } from '../../game/timeline';
import { endOfLine, promoted, pruned, withComment, withLine } from '../../game/tree';
import { saveTyping, type Typing } from '../../storage/typing';
import { describeRefusal, namesOf, type Voice } from '../../words/game';
import { Notebook, type NotebookParts, type Page } from './notebook.svelte';
import type { Source } from './source';

/** Typing joins the notes after a pause of this long. */
const TYPING_PAUSE_MS = 600;

type Parts = Stage & NotebookParts;

/** The study board's way through a game and its notes, and the changes that it makes to the notes. */
export class Study {
  readonly source: Source;
  readonly notebook: Notebook;
  readonly playback: Playback;
  readonly voice: Voice;
  /** The game as it was opened. */
  readonly original: GameRecord;
  /** The moves to the position on the board. */
  path = $state('');

  readonly #parts: Parts;
  /** The last line visited, which Next follows as far as the board is on it. */
  #trail = '';
  /** A game that is only stepped through opens at its usual place again. */
  #isBookmarked: boolean;
  #typing: Typing | undefined;
  #cancelPause = () => {};

  readonly tree = $derived.by(() => this.notebook.page.tree);
  readonly timeline = $derived.by(() => timelineOf({ ...this.original, moves: this.path }));
  readonly mainLine = $derived.by(() => this.notebook.mainLine);
  readonly #forfeit = $derived.by(() => this.notebook.record.forfeit);
  /** The game along the main line. */
  readonly game: GameRecord = $derived.by(() => ({
    ...this.original,
    moves: this.mainLine,
    forfeit: this.#forfeit,
  }));

  /** It opens at its bookmark, or else at `path`. */
  constructor(parts: Parts, source: Source, path = source.link?.moves ?? source.home.record.moves) {
    const game = (this.original = source.home.record);
    this.source = source;
    this.#parts = parts;
    this.notebook = new Notebook(parts, source);
    this.playback = new Playback(parts);
    const here = playersHere(game);
    const you = game.kind === 'played' && here.length === 1 ? here[0] : undefined;
    this.voice = { names: namesOf(game, parts.people, you), you };
    this.#isBookmarked = source.bookmark !== undefined;
    this.#show(this.#nearest(source.bookmark?.path ?? path), 0);
    this.#typing = source.typing;
  }

  /** Follows other tabs. Gives the way to stop, which also takes away any offer to undo. */
  watch(): () => void {
    this.keepTyped();
    const stop = this.notebook.watch(() => {
      if (!this.tree.has(this.path)) this.#show(this.#nearest(this.path), 0);
    });
    return () => {
      this.keepTyped();
      stop();
      this.#parts.notices.dismiss('study');
    };
  }

  /** The line that Back and Next walk along. A game's own line stops where the game did. */
  get line(): string {
    const { tree, path, mainLine } = this;
    const from = this.#trail.startsWith(path) && tree.has(this.#trail) ? this.#trail : path;
    return mainLine.startsWith(from) ? mainLine : endOfLine(tree, from);
  }

  /** One step forward is sown; anything else is a jump. */
  goTo(path: string): void {
    this.#show(path, path.slice(0, -1) === this.path && path !== '' ? 1 : 0);
    if (this.#isBookmarked) this.notebook.bookmark(path);
  }

  /** Gives why the move is refused, if it is. */
  play(choice: Choice, seat?: Seat): string | void {
    const next = advance(this.timeline, choice, seat);
    if (!next.ok) return describeRefusal(next, this.voice, playerToMove(this.timeline));
    this.follow(movesOf(next.value), 1);
  }

  /** Goes to the end of a line, which is added if it is new. Its last `sown` moves are shown. */
  follow(path: string, sown = 0): void {
    const tree = withLine(this.tree, path);
    const isNew = tree !== this.tree;
    if (isNew && tree.size > MAX_MOVES + 1)
      return this.#parts.notices.pop(t('full', { max: MAX_MOVES }), { problem: true });
    this.#show(path, sown);
    if (isNew) this.#write({ tree });
    else if (this.#isBookmarked) this.notebook.bookmark(path);
  }

  get canPromote(): boolean {
    return !this.notebook.hasFixedMoves && !this.mainLine.startsWith(this.path);
  }

  get canPrune(): boolean {
    const isPlayed = this.notebook.hasFixedMoves && this.mainLine.startsWith(this.path);
    return this.path !== '' && !isPlayed;
  }

  promote(): void {
    if (!this.canPromote) return;
    const tree = promoted(this.tree, this.path);
    this.#write({ tree, moves: this.notebook.page.moves && endOfLine(tree, this.path) });
  }

  prune(): void {
    if (!this.canPrune) return;
    const { moves } = this.notebook.page;
    const parent = this.path.slice(0, -1);
    const rest = { tree: pruned(this.tree, this.path) };
    this.#remove(t('pruned'), moves.startsWith(this.path) ? { ...rest, moves: parent } : rest);
  }

  comment(text: string, path = this.path): void {
    this.#write({ tree: withComment(this.tree, path, text) }, text.trim() !== '');
  }

  get isTyping(): boolean {
    return this.#typing !== undefined;
  }

  /** The comment on the board's position, a key at a time. Its first words are kept at once, and so join the library. */
  type(text: string): void {
    const { storage, clock } = this.#parts;
    const { path } = this;
    if (this.#typing?.path !== path) this.keepTyped();
    const { comment } = this.tree.get(path)!;
    if (!this.#typing && comment === '') return this.comment(text);
    this.#typing = { path, base: this.#typing?.base ?? comment, text };
    void saveTyping(storage, this.notebook.key, this.#typing);
    this.#cancelPause();
    this.#cancelPause = clock.after(TYPING_PAUSE_MS, () => this.keepTyped());
  }

  /** Puts what has been typed into the notes, beside anything that another tab wrote there meanwhile. */
  keepTyped(): void {
    const typed = this.#typing;
    if (!typed) return;
    const { storage, games } = this.#parts;
    const { path, base, text } = typed;
    this.#typing = undefined;
    this.#cancelPause();
    const tree = withLine(this.tree, path);
    const comment = mergeComments(base, text.trim(), tree.get(path)!.comment || base);
    this.#write({ tree: withComment(tree, path, comment) }, comment !== '');
    const { key } = this.notebook;
    void games.secure().then((isSaved) => {
      if (isSaved && !this.#typing) void saveTyping(storage, key);
    });
  }

  /** Goes back to the notes as they were when the board was opened. */
  discard(): void {
    this.#remove(t('discarded'), this.notebook.asOpened);
  }

  /** Puts a position that has no comment in the library too. */
  save(): void {
    this.#write({}, true);
  }

  /** Stops the Analyse tab from returning here. */
  setAside(): void {
    if (this.#isBookmarked) this.notebook.bookmark(this.path, 0);
  }

  /** As much of a path as the tree has. */
  #nearest(path: string): string {
    while (!this.tree.has(path)) path = path.slice(0, -1);
    return path;
  }

  #show(path: string, sown: number): void {
    if (!this.#trail.startsWith(path)) this.#trail = path;
    this.path = path;
    this.playback.show(this.timeline, sown);
  }

  #write(changes: Partial<Page>, words = false): void {
    this.notebook.write({ ...this.notebook.page, ...changes }, { words });
    if (!this.tree.has(this.path)) this.#show(this.#nearest(this.path), 0);
    this.#isBookmarked = true;
    this.notebook.bookmark(this.path);
  }

  /** The offer to undo lasts while the board is open, keeps later work, and leads to the offer before it. */
  #remove(text: string, changes: Partial<Page>): void {
    const { notebook, path } = this;
    const before = notebook.page;
    this.#write(changes);
    const after = notebook.page;
    const undo = () => {
      const now = notebook.page;
      const moves = now.moves === after.moves ? before.moves : now.moves;
      const { tree, tags } = mergeNotes(after, before, now);
      this.#show(path, 0);
      this.#write({ tree: withLine(withLine(tree, path), moves), tags, moves });
    };
    this.#parts.notices.offerUndo('study', text, undo);
  }
}
