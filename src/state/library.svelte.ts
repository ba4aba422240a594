import { distinctPeople, isComputer, mapPlayers, personKey, type Player } from '../game/player';
import { revise, timelineOf } from '../game/record';
import { saveGames } from '../storage/games';
import { deleteGame, listed, readShelf, type ListedGame, type Shelf } from '../storage/library';
import { summaryOf } from '../storage/summary';
import type { App } from './app.svelte';
import { finishesWithin } from './clock';
import { troubleOf } from './saver.svelte';

export type { ListedGame };

const PATIENCE_MS = 4000;

/** Every game: what storage holds, and on top of that what it has not taken yet. */
export class Library {
  shelf = $state.raw<Shelf>({ games: [], unreadable: [] });
  /** `partial` shows the newest games while the rest are read; `failed` shows the unsaved ones. */
  status = $state<'loading' | 'partial' | 'complete' | 'failed'>('loading');

  readonly #app: App;
  #loads = 0;

  constructor(app: App) {
    this.#app = app;
  }

  /** Unfinished games first, then the latest played. */
  readonly games = $derived(
    this.shelf.games.toSorted(
      (a, b) =>
        Number(a.outcome.winner !== null) - Number(b.outcome.winner !== null) ||
        b.record.updatedAt - a.record.updatedAt,
    ),
  );

  /** Everyone who has played under a name of their own, the latest first. */
  get names(): string[] {
    const names = this.games.flatMap(({ record }) =>
      record.players.filter((player) => !isComputer(player)).map(({ name }) => name),
    );
    return distinctPeople(names);
  }

  /** Never rejects, and never waits long for storage that hangs. */
  async load(): Promise<Shelf & { failed: boolean }> {
    const { storage, clock } = this.#app.services;
    const load = ++this.#loads;
    let shelf = { ...this.shelf, failed: false };
    let answered = false;
    const show = (read: Shelf, status: typeof this.status) => {
      shelf = { ...this.#withUnsaved(read), failed: status === 'failed' };
      if (load === this.#loads) [this.shelf, this.status] = [shelf, status];
    };
    const reading = readShelf(storage, (first) => {
      answered = true;
      if (this.status === 'loading') show(first, 'partial');
    }).then(
      (all) => show(all, 'complete'),
      () => show(shelf, 'failed'),
    );
    if (await finishesWithin(clock, PATIENCE_MS, reading)) return shelf;
    if (answered) await reading;
    else show(shelf, 'failed');
    return shelf;
  }

  /** Deletes a game and offers to undo that. Gives whether it could. */
  async delete({ key, record }: ListedGame): Promise<boolean> {
    const { game, notices, services } = this.#app;
    const wasInPlay = game.key === key;
    return this.#write('The game could not be deleted', async () => {
      const stored = await deleteGame(services.storage, key);
      const removed =
        game.saver.unsaved.find((each) => each.key === key)?.record ?? stored ?? record;
      game.saver.forget(key);
      const undo = () =>
        this.#write('The game could not be brought back', async () => {
          const restored = { key, record: revise(removed, {}) };
          await saveGames(services.storage, [{ ...restored, base: 'deleted' }]);
          notices.dismiss('deleted');
          if (wasInPlay && game.blank) game.resume(restored);
        });
      notices.post('deleted', { text: 'Game deleted.', action: { label: 'Undo', run: undo } });
    });
  }

  /** Renames a person in every game. Gives whether it could. */
  rename(from: string, to: string): Promise<boolean> {
    const { preferences, services } = this.#app;
    const isThem = (player: Player) =>
      !isComputer(player) && personKey(player.name) === personKey(from);
    return this.#write('The name could not be changed', async () => {
      // A game that another tab changes meanwhile is refused, and caught on the next round.
      for (let refused = true; refused;) {
        const { games } = await readShelf(services.storage);
        const writes = games
          .filter(({ record }) => record.players.some(isThem))
          .map(({ key, record, summary }) => {
            const players = mapPlayers(record.players, (player) =>
              isThem(player) ? { ...player, name: to } : player,
            );
            return { key, summary, record: revise(record, { players }), base: record.revision };
          });
        refused = (await saveGames(services.storage, writes)).some(Boolean);
      }
      const { newGame } = preferences.values;
      const names = newGame.names.map((name) => (personKey(name) === personKey(from) ? to : name));
      await preferences.change({ newGame: { ...newGame, names: names as [string, string] } });
    });
  }

  /** Brings this tab's game, this list and the other tabs up to date after a write. */
  async changed(): Promise<void> {
    this.#app.services.broadcast();
    await this.#app.game.refresh();
    await this.load();
  }

  async #write(failure: string, write: () => Promise<void>): Promise<boolean> {
    await this.#app.game.saver.flush();
    try {
      await write();
    } catch (error) {
      this.#app.notices.pop({ text: `${failure}: storage is ${troubleOf(error)}.`, problem: true });
      return false;
    }
    await this.changed();
    return true;
  }

  #withUnsaved({ games, unreadable }: Shelf): Shelf {
    const { saver } = this.#app.game;
    const unsaved = saver.unsaved.map((game) => listed(game, summaryOf(timelineOf(game.record))));
    return { games: [...unsaved, ...games.filter(({ key }) => !saver.isUnsaved(key))], unreadable };
  }
}
