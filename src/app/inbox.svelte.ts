import type { Games } from '../storage/games.svelte';
import {
  isWaitingHere,
  withOutcome,
  type GameSlot,
  type ListedGame,
  type Slot,
} from '../storage/slots';

/** The games by link that wait for this device: for a move, or for a link to be sent. */
export class Inbox {
  games = $state.raw<readonly ListedGame[]>([]);
  readonly moves = $derived(this.games.filter(({ awaits }) => awaits === 'move').length);

  readonly #games: Games;
  /** What has changed during a reading, which may have passed it already. */
  #meanwhile: Slot[] | null = null;

  constructor(games: Games) {
    this.#games = games;
    games.watch((changes) => {
      if (changes === 'all') return void this.load();
      for (const { slot, copy } of changes) [slot, copy ?? slot].forEach(this.#update);
    });
  }

  async load(): Promise<void> {
    const meanwhile: Slot[] = (this.#meanwhile = []);
    const { games } = await this.#games.waiting();
    if (meanwhile !== this.#meanwhile) return;
    this.#meanwhile = null;
    this.games = games.map(withOutcome);
    meanwhile.forEach(this.#update);
  }

  readonly #update = (slot: Slot): void => {
    this.#meanwhile?.push(slot);
    const others = this.games.filter(({ key }) => key !== slot.key);
    this.games = isWaitingHere(slot) ? [...others, withOutcome(slot as GameSlot)] : others;
  };
}
