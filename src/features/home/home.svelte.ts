import { t } from 'words:core';
import { GameFeed, RECENT_GAMES } from '../../app/game-feed.svelte';
import type { Services } from '../../app/services';
import { nextGameOf } from '../../game/people';
import { computer } from '../../game/player';
import { computerIn, isUnplayed, sideOf } from '../../game/record';
import { gameFrom } from '../../game/setup';
import { slotOf, withOutcome, type ListedGame } from '../../storage/slots';
import { describeEngineFault, describeSetup, isEngineOff } from '../../words/game';
import type { GameStore } from '../play';

type Parts = Pick<Services, 'games' | 'people' | 'inbox' | 'router' | 'notices' | 'random'>;

/** The current person's next game, and whatever waits for them. It never waits for the whole library. */
export class Home {
  readonly recent: GameFeed;

  readonly #parts: Parts;
  readonly #store: GameStore;

  readonly games = $derived.by(() => {
    const { current } = this.#store;
    const onBoard = current ? [withOutcome(slotOf(current, current.timeline))] : [];
    // Of two versions of a game, the later in this list is the fresher.
    const all = [...this.recent.games, ...this.#parts.inbox.games, ...onBoard];
    return Object.values(Object.fromEntries(all.map((game) => [game.key, game])));
  });

  /** Whether anything may wait. A first visit does not fetch that list. */
  readonly isBusy = $derived(!this.games.every(({ record }) => isUnplayed(record)));

  /** Whether a friend waits for somebody else at this device. */
  readonly othersAreAwaited = $derived.by(() => {
    const { people, inbox } = this.#parts;
    return inbox.games.some(
      ({ record }) => sideOf(record, people.current.id, people) === undefined,
    );
  });

  readonly next = $derived.by(() => nextGameOf(this.#parts.people.current));

  /** Whether there may be a rating or a collection to show. A first visit fetches neither. */
  readonly hasPast = $derived.by(
    () =>
      !!this.#parts.people.current.next ||
      this.games.some(({ outcome }) => outcome.winner !== null),
  );

  constructor(parts: Parts, store: GameStore) {
    this.#parts = parts;
    this.#store = store;
    this.recent = new GameFeed(parts.games, RECENT_GAMES);
  }

  get terms(): string {
    const { rules } = this.#parts.people.current.usual;
    return t('terms', { rules: describeSetup(rules), first: this.next.seat === 0 });
  }

  play(): void {
    const { people, random, notices, router } = this.#parts;
    if (isEngineOff()) return notices.pop(describeEngineFault(), { problem: true });
    const { opponent, seat } = this.next;
    // A child cannot read that the smaller card goes on with their game.
    const begun =
      people.current.child &&
      this.games.find(
        ({ record, outcome }) =>
          outcome.winner === null &&
          !isUnplayed(record) &&
          computerIn(record) === opponent &&
          sideOf(record, people.current.id, people) !== undefined,
      );
    if (begun) return this.resume(begun);
    this.#store.start(
      gameFrom(
        { ...people.current.usual, seat, near: people.seat(), far: computer(opponent) },
        random,
      ),
    );
    router.go({ screen: 'play' });
  }

  resume(game: ListedGame): void {
    this.#store.resume(game);
    this.#parts.router.go({ screen: 'play' });
  }
}
