import type { Person } from '../game/people';
import { careerOf, suggestionFor, type Career } from '../game/rating';
import { computerIn } from '../game/record';
import type { Games } from '../storage/games.svelte';
import type { People } from '../storage/people.svelte';
import { EVERY_GAME, GameFeed } from './game-feed.svelte';

interface Parts {
  games: Games;
  people: People;
}

/** Everybody's finished games against the computer, and where those place them. */
export class Ladder {
  readonly #people: People;
  readonly #feed: GameFeed;

  /** The current person's. */
  readonly career = $derived.by(() => this.careerOf(this.#people.current));

  constructor({ games, people }: Parts) {
    this.#people = people;
    this.#feed = new GameFeed(games, {
      ...EVERY_GAME,
      includes: ({ record, outcome }) => outcome.winner !== null && !!computerIn(record),
    });
    this.#feed.watch();
  }

  get isLoading(): boolean {
    return this.#feed.status === 'loading' || this.#feed.status === 'partial';
  }

  /** None until every game has been read, since a part of them would give a wrong rating. */
  get games() {
    return this.#feed.status === 'complete' ? this.#feed.games : null;
  }

  careerOf(person: Person): Career | null {
    return this.games && careerOf(this.games, person, this.#people);
  }

  /** Notes a person's next game, so that Home can offer it without waiting for their games. */
  remember(person: Person, career: Career): void {
    const next = suggestionFor(career, person.usual.rules);
    if (next?.opponent !== person.next?.opponent || next?.seat !== person.next?.seat)
      this.#people.describe(person.id, { next });
  }
}

const ladders = new WeakMap<Games, Ladder>();

/** The games are read once, when they are first needed, and followed from then on. */
export function ladderOf(parts: Parts): Ladder {
  // Under a root of its own, it outlives the screen that first asked for it.
  if (!ladders.has(parts.games))
    $effect.root(() => void ladders.set(parts.games, new Ladder(parts)));
  return ladders.get(parts.games)!;
}
