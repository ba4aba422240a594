import { untrack } from 'svelte';
import type { NextGame, Person } from '../game/people';
import type { PersonId } from '../game/player';
import { careerOf, suggestionFor, type Career } from '../game/rating';
import { computerIn } from '../game/record';
import type { Games } from '../storage/games.svelte';
import type { People } from '../storage/people.svelte';
import type { GameSlot } from '../storage/slots';
import { EVERY_GAME, GameFeed } from './game-feed.svelte';
import { lasting } from './lasting.svelte';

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
    return this.games && careerOf(this.games, person.id, this.#people);
  }

  /** Counts a game that storage may not have taken yet. */
  add(game: GameSlot): void {
    this.#feed.update(game);
  }

  /** Keeps a person's next game noted while the calling component lives, so that Home need not wait for their games. */
  keepNoting(whose: () => { person: Person; career?: Career | null }): void {
    // As text, so that only a new suggestion is written, and never an answer to another tab's.
    const wanted = $derived.by(() => {
      const { person, career } = whose();
      return career && JSON.stringify([person.id, suggestionFor(career, person.usual.rules)]);
    });
    $effect(() => {
      if (!wanted) return;
      const [id, next] = JSON.parse(wanted) as [PersonId, NextGame | null];
      untrack(() => {
        const noted = this.#people.find(id)!.next;
        if (next?.opponent !== noted?.opponent || next?.seat !== noted?.seat)
          this.#people.describe(id, { next });
      });
    });
  }

  retryIfFailed(): void {
    if (this.#feed.status === 'failed') void this.#feed.load();
  }
}

const ladders = new WeakMap<Games, Ladder>();

/** The games are read once, when they are first needed, and followed from then on. */
export function ladderOf(parts: Parts): Ladder {
  const ladder = ladders.get(parts.games) ?? lasting(() => new Ladder(parts));
  ladders.set(parts.games, ladder);
  untrack(() => ladder.retryIfFailed());
  return ladder;
}
