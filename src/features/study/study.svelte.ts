import { t } from 'words:study';
import type { Services } from '../../app/services';
import { Playback, type Stage } from '../../board/playback.svelte';
import type { Link } from '../../game/link';
import type { Seat } from '../../game/position';
import { playersHere, timelineOf } from '../../game/record';
import { readMoves } from '../../game/text/read';
import { writeMoves } from '../../game/text/write';
import { advance, begin, MAX_MOVES, movesOf, playerToMove, type Choice } from '../../game/timeline';
import {
  EMPTY_TREE,
  endOfLine,
  promoted,
  pruned,
  withComment,
  withLine,
  type Tree,
} from '../../game/tree';
import { loadDrafts, saveDraft, type Draft } from '../../storage/drafts';
import type { SavedGame } from '../../storage/slots';
import { describeRefusal, namesOf, type Voice } from '../../words/game';
import type { Source } from './source';

type Parts = Stage & Pick<Services, 'games' | 'storage' | 'notices' | 'router'>;

/** A new study opens where it was saved from. */
let justSaved: { key: string; path: string } | undefined;

/** A game with every line that has been tried in it. A saved study saves itself; anything else keeps a draft. */
export class Study {
  readonly source: Source;
  readonly playback: Playback;
  readonly voice: Voice;
  /** The game as it came. If that is a game in the library, its moves stay. */
  readonly original: Link;
  tree = $state.raw<Tree>(EMPTY_TREE);
  /** The moves to the position on the board. */
  path = $state('');
  hasDraft = $state(false);

  readonly #parts: Parts;
  #saved = $state.raw<SavedGame>();
  /** The draft as this tab last read or wrote it. */
  #draftNotes: string | undefined;
  /** The last line visited, which Next follows as far as the board is on it. */
  #trail = '';
  #hasWarned = false;

  readonly timeline = $derived.by(() => timelineOf({ ...this.original, moves: this.path }));
  readonly mainLine = $derived(endOfLine(this.tree));
  /** The game along the main line. A resignation belongs to the moves that it followed. */
  readonly game: Link = $derived.by(() => {
    const { original, mainLine: moves } = this;
    return { ...original, moves, resigned: moves === original.moves ? original.resigned : null };
  });

  constructor(parts: Parts, source: Source, path = source.game.moves) {
    const { game, saved, draft } = (this.source = source);
    this.#parts = parts;
    this.original = game;
    this.playback = new Playback(parts);
    const here = playersHere(game);
    const you = saved?.record.kind === 'played' && here.length === 1 ? here[0] : undefined;
    this.voice = { names: namesOf(game, you), you };

    const notes = saved?.record.kind === 'study' && this.#read(saved.record.notes);
    // Notes that cannot be read are never written over.
    if (notes) this.#saved = saved;
    this.tree = withLine(notes || EMPTY_TREE, game.moves);
    this.#show(saved && justSaved?.key === saved.key ? justSaved.path : path, 0);
    justSaved = undefined;
    if (!notes && draft) this.#takeUp(draft);
  }

  /** Takes up what another tab has made of a draft. */
  async refresh(): Promise<void> {
    const known = this.#draftNotes;
    const draft = (await loadDrafts(this.#parts.storage)).find(
      ({ source }) => source === this.source.name,
    );
    if (draft && !this.#saved && known === this.#draftNotes && draft.notes !== known)
      this.#takeUp(draft);
  }

  /** The same for a saved study. Gives the way to stop. */
  watch(): () => void {
    const { games, notices, router } = this.#parts;
    return games.watch((changes) => {
      const change = changes !== 'all' && changes.find(({ slot }) => slot.key === this.#saved?.key);
      if (!change) return;
      const { slot, copy } = change;
      if (copy) {
        this.#saved = copy;
        router.remember({ screen: 'replay', key: copy.key });
        notices.pop(t('tab.forked'));
      } else if (slot.status !== 'saved') {
        this.#saved = undefined;
        notices.pop(t('tab.deleted'));
      } else if (slot.record.notes !== this.#saved!.record.notes) {
        this.#saved = slot;
        this.tree = this.#read(slot.record.notes) ?? this.tree;
        if (!this.tree.has(this.path)) this.#show(this.mainLine, 0);
      }
    });
  }

  get isSaved(): boolean {
    return this.#saved !== undefined;
  }

  /** The line that Back and Next walk along. */
  get line(): string {
    const { tree, path } = this;
    return endOfLine(
      tree,
      this.#trail.startsWith(path) && tree.has(this.#trail) ? this.#trail : path,
    );
  }

  /** One step forward is sown; anything else is a jump. */
  goTo(path: string): void {
    this.#show(path, path.slice(0, -1) === this.path && path !== '' ? 1 : 0);
    if (this.hasDraft) this.#keep();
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
    if (tree.size > MAX_MOVES + 1)
      return this.#parts.notices.pop(t('full', { max: MAX_MOVES }), { problem: true });
    const isNew = tree !== this.tree;
    this.tree = tree;
    this.#show(path, sown);
    if (isNew || this.hasDraft) this.#keep();
  }

  get canPromote(): boolean {
    return !this.mainLine.startsWith(this.path);
  }

  get canPrune(): boolean {
    const isGame = this.source.saved && !this.isSaved && this.original.moves.startsWith(this.path);
    return this.path !== '' && !isGame;
  }

  promote(): void {
    this.#change(promoted(this.tree, this.path), this.path);
  }

  prune(): void {
    this.#changeUndoably(pruned(this.tree, this.path), this.path.slice(0, -1), t('pruned'));
  }

  comment(text: string, path = this.path): void {
    this.tree = withComment(this.tree, path, text);
    this.#parts.notices.dismiss('study');
    this.#keep();
  }

  discard(): void {
    const { moves } = this.original;
    this.#changeUndoably(withLine(EMPTY_TREE, moves), moves, t('discarded'));
    this.#dropDraft();
  }

  /** Keeps any draft, but no longer as the work to take up again. */
  setAside(): void {
    if (this.hasDraft) this.#keep(0);
  }

  /** Adds a copy to the library, and gives its key. */
  async save(): Promise<string> {
    const { games } = this.#parts;
    const { key, record } = games.create({ ...this.game, remote: false, series: null });
    const notes = writeMoves(this.game, this.tree);
    const isWritten = await games.save(
      { key, record: { ...record, kind: 'study', notes } },
      null,
      false,
    );
    if (isWritten) this.#dropDraft();
    justSaved = { key, path: this.path };
    return key;
  }

  #read(notes: string): Tree | undefined {
    const read = readMoves(notes, begin(this.original.rules, this.original.start));
    return read.ok ? read.value.tree : undefined;
  }

  #takeUp(draft: Draft): void {
    const tree = this.#read(draft.notes);
    if (!tree) return;
    const { moves } = this.original;
    // A game that has changed since the draft is the main line again.
    const hasChanged = draft.moves !== moves;
    this.tree = hasChanged ? promoted(withLine(tree, moves), moves) : tree;
    [this.hasDraft, this.#draftNotes] = [true, draft.notes];
    this.#show(!hasChanged && tree.has(draft.path) ? draft.path : moves, 0);
  }

  #show(path: string, sown: number): void {
    if (!this.#trail.startsWith(path)) this.#trail = path;
    this.path = path;
    this.playback.show(this.timeline, sown);
    this.#parts.notices.dismiss('study');
  }

  #change(tree: Tree, path: string): void {
    this.tree = tree;
    this.#show(path, 0);
    this.#keep();
  }

  #changeUndoably(tree: Tree, path: string, text: string): void {
    const before = [this.tree, this.path] as const;
    this.#change(tree, path);
    this.#parts.notices.post('study', {
      text,
      action: { label: t('undo.change'), run: () => this.#change(...before) },
    });
  }

  #keep(order = this.#parts.games.stamp().order): void {
    const { games } = this.#parts;
    const { game, path } = this;
    const notes = writeMoves(game, this.tree);
    if (!this.#saved) {
      const { name: source, query } = this.source;
      [this.hasDraft, this.#draftNotes] = [true, notes];
      return void this.#saveDraft({
        source,
        query,
        moves: this.original.moves,
        notes,
        path,
        order,
      });
    }
    const { key, record: base } = this.#saved;
    this.#saved = {
      key,
      record: { ...base, moves: game.moves, resigned: game.resigned, notes, ...games.stamp() },
    };
    void games.save(this.#saved, base, false);
  }

  #dropDraft(): void {
    this.hasDraft = false;
    void this.#saveDraft(null);
  }

  async #saveDraft(draft: Draft | null): Promise<void> {
    const { storage, notices } = this.#parts;
    if ((await saveDraft(storage, this.source.name, draft)) || this.#hasWarned) return;
    this.#hasWarned = true;
    notices.pop(t('draft-not-saved'), { problem: true });
  }
}
