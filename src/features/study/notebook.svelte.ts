import { t } from 'words:study';
import type { Services } from '../../app/services';
import {
  hasFixedMoves,
  hasWords,
  mainLineOf,
  mergeNotes,
  readNotes,
  writeNotes,
} from '../../game/notes';
import { amongGuests } from '../../game/guests';
import { type GameRecord } from '../../game/record';
import { withLine, type Notes } from '../../game/tree';
import { saveBookmark } from '../../storage/bookmarks';
import type { Change } from '../../storage/edits';
import type { SavedGame } from '../../storage/slots';
import { newStudy } from '../../storage/studies';
import type { Source } from './source';

export type NotebookParts = Pick<Services, 'games' | 'storage' | 'notices' | 'router' | 'people'>;

/** All that the study board can change. `moves` changes only in a study. */
export interface Page extends Notes {
  readonly moves: string;
}

/** Keeps a game's notes in its record. A position joins the library with its first comment. */
export class Notebook {
  page = $state.raw<Page>()!;
  isSaved = $state(false);

  readonly #parts: NotebookParts;
  /** The link that leads here, for as long as it does. */
  #link: Source['link'];
  /** The page without the changes made during this visit, in this tab. */
  #opened = $state.raw<Page>()!;
  /** As this tab last read or wrote it. */
  #home = $state.raw<SavedGame>()!;

  constructor(parts: NotebookParts, { home, isSaved, link, bookmark }: Source) {
    this.#parts = parts;
    this.#link = link;
    this.isSaved = isSaved;
    this.#takeUp(home);
    const { record } = home;
    this.#opened = this.page;
    if (!isSaved && bookmark) {
      const { moves, notes } = bookmark;
      this.#takeUp({ ...home, record: { ...record, moves, notes } });
    }
  }

  get key(): string {
    return this.#home.key;
  }

  get record(): GameRecord {
    return this.#home.record;
  }

  get hasFixedMoves(): boolean {
    return hasFixedMoves(this.record);
  }

  get mainLine(): string {
    return mainLineOf(this.record, this.page);
  }

  /** What Discard goes back to. Nothing that was written before this visit is discarded. */
  get asOpened(): Page {
    const { tree, tags } = this.#opened;
    const { moves } = this.hasFixedMoves ? this.page : this.#opened;
    return { tree: withLine(tree, moves), tags, moves };
  }

  get isChanged(): boolean {
    const { record, page, asOpened } = this;
    return (
      page.moves !== asOpened.moves || writeNotes(record, page) !== writeNotes(record, asOpened)
    );
  }

  /** A page with new `words` is put in the library, if it is not there. */
  write(page: Page, { words = false } = {}): void {
    const { games, router } = this.#parts;
    const base = this.record;
    const game = { ...base, moves: page.moves };
    // Notes never change a played game's date.
    const stamp = base.kind === 'study' && games.stamp();
    this.page = page;
    this.#home = { key: this.key, record: { ...game, notes: writeNotes(game, page), ...stamp } };
    if (this.isSaved || words) void games.save(this.#home, this.isSaved ? base : null, false);
    this.isSaved ||= words;
    if (this.isSaved && this.#link && this.#link.moves !== page.moves) {
      this.#link = undefined;
      router.rewrite({ screen: 'replay', key: this.key });
    }
  }

  /** Saves a study whose lines can be rearranged, and gives its key. */
  saveCopy(): string {
    const { games, people } = this.#parts;
    const copy = newStudy(games, amongGuests(this.record, people), null, this.record.notes);
    void games.save(copy, null, false);
    return copy.key;
  }

  /** Remembers the position on the board. With an `order` of 0, the Analyse tab does not return to it. */
  bookmark(path: string, order = this.#parts.games.stamp().order): void {
    const { id, moves, notes } = this.record;
    const source = this.isSaved ? this.key : id;
    const tried = this.isSaved || hasWords(notes) ? '' : notes;
    const query = this.#link?.query;
    void saveBookmark(this.#parts.storage, { source, query, moves, notes: tried, path, order });
  }

  /** Follows what other tabs do to the game, and calls `onpage` with each new page. Gives the way to stop. */
  watch(onpage: () => void): () => void {
    const { games } = this.#parts;
    return games.watch(async (changes) => {
      const news = changes === 'all' ? await this.#lookAgain() : changes;
      const { page } = this;
      for (const change of news) this.#follow(change);
      if (page !== this.page) onpage();
    });
  }

  async #lookAgain(): Promise<Change[]> {
    const home = this.#home;
    const slot = await this.#parts.games.load(home.key).catch(() => null);
    return slot && home === this.#home ? [{ slot }] : [];
  }

  #follow({ slot, copy }: Change): void {
    const { notices, router } = this.#parts;
    const isSavedElsewhere =
      !this.isSaved &&
      slot.status === 'saved' &&
      slot.record.id === this.record.id &&
      slot.record.moves === this.record.moves;
    if (slot.key !== this.key && !isSavedElsewhere) return;
    if (copy) {
      this.#home = copy;
      router.remember({ screen: 'replay', key: copy.key });
      notices.pop(t('tab.forked'));
    } else if (slot.status === 'saved') {
      this.isSaved = true;
      const { moves, notes } = this.record;
      if (slot.record.notes === notes && slot.record.moves === moves) this.#home = slot;
      else this.#takeUpNews(slot);
    } else if (slot.status === 'deleted' && this.isSaved) {
      this.isSaved = false;
      notices.pop(t('tab.deleted'));
    }
  }

  /** What another tab has changed is not this visit's to discard. */
  #takeUpNews(home: SavedGame): void {
    const before = this.page;
    this.#takeUp(home);
    const moves = this.page.moves === before.moves ? this.#opened.moves : this.page.moves;
    this.#opened = { ...mergeNotes(before, this.#opened, this.page), moves };
  }

  #takeUp(home: SavedGame): void {
    this.#home = home;
    this.page = pageOf(home.record);
  }
}

const pageOf = (record: GameRecord): Page => ({
  ...readNotes(record, record.notes),
  moves: record.moves,
});
