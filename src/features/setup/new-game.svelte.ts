import type { Services } from '../../app/services';
import type { OpponentId } from '../../game/opponents';
import { nextGameOf } from '../../game/people';
import {
  computer,
  guest,
  invitee,
  opponentOf,
  personIdOf,
  type Both,
  type Participant,
  type PersonId,
} from '../../game/player';
import { awaitingNextGame } from '../../game/match';
import { DEFAULT_GAME, friendIn, hasScore, isByLink, sideOf, withFriend } from '../../game/record';
import { isSolvedStart } from '../../game/origin';
import { gameFrom } from '../../game/setup';
import type { ListedGame } from '../../storage/slots';
import { describeEngineFault, isEngineOff, namesOf } from '../../words/game';
import type { GameStore } from '../play';
import { Terms } from './terms.svelte';

type Parts = Pick<Services, 'people' | 'random' | 'router'>;

export type Against = 'computer' | 'table' | 'friend';

/** Who is to play the next game, and on what terms. */
export class NewGame {
  readonly against: Against;
  readonly terms: Terms;
  /** Null is a guest at the table, or a friend who is new. */
  near = $state<PersonId | null>(null);
  far = $state<PersonId | null>(null);
  opponent = $state<OpponentId>()!;

  readonly #parts: Parts;
  readonly #store: GameStore;
  readonly #recent: readonly ListedGame[];

  /** `recent` games, the newest first, suggest who sits opposite. */
  constructor(
    against: Against,
    parts: Parts,
    store: GameStore,
    recent: readonly ListedGame[] = [],
  ) {
    const { people } = parts;
    const { id, usual } = people.current;
    this.against = against;
    this.#parts = parts;
    this.#store = store;
    this.#recent = recent;
    this.near = id;
    const next = nextGameOf(people.current);
    this.opponent = next.opponent;
    const seat = against === 'computer' ? next.seat : 0;
    this.terms = new Terms(usual, seat, (changes) => people.setUsual(id, changes));
    if (against === 'table') this.far = this.#likelyRival(id);
  }

  /** The near player's and the far one's. */
  get names(): Both<string> {
    return namesOf({ ...DEFAULT_GAME, players: this.#players() }, this.#parts.people);
  }

  get problem(): string | null {
    return this.against === 'computer' && isEngineOff()
      ? describeEngineFault()
      : this.terms.problem;
  }

  /** Whether the strongest opponent has a proven win whenever it starts on these terms. */
  get isSolved(): boolean {
    const { randomStart, headStart, rules } = this.terms;
    return !randomStart && !headStart && isSolvedStart(rules);
  }

  /** The latest game of an undecided match between the two at the table. */
  get openMatch(): ListedGame | undefined {
    const { people } = this.#parts;
    const between = awaitingNextGame(this.#recent);
    const pair = String([this.near, this.far].sort());
    return this.#recent.find((game) => {
      const { match, players } = game.record;
      const ids = players.map((each) => people.find(personIdOf(each))?.id ?? null);
      const isOpen = between.has(game) || (hasScore(match) && game.outcome.winner === null);
      const isAtTable = players.every(({ kind }) => kind === 'person' || kind === 'guest');
      return this.against === 'table' && isOpen && isAtTable && String(ids.sort()) === pair;
    });
  }

  /** Somebody who has the other edge already changes places. */
  seat(edge: 'near' | 'far', id: PersonId | null): void {
    const other = edge === 'near' ? 'far' : 'near';
    if (id !== null && this[other] === id) this[other] = this[edge];
    this[edge] = id;
  }

  /** `live` is the secret of a game with a friend that is to be played live. */
  start(live: string | null = null): void {
    if (this.problem) return;
    const { random, router } = this.#parts;
    const [near, far] = this.#players();
    const game = gameFrom({ ...this.terms.setup, near, far }, random);
    this.#store.start(withFriend({ ...game, ...this.terms.conditions }, { live }));
    router.go({ screen: 'play' });
  }

  challenge(opponent: OpponentId): void {
    this.opponent = opponent;
    this.start();
  }

  resume(game: ListedGame): void {
    this.#store.resume(game);
    this.#parts.router.go({ screen: 'play' });
  }

  #players(): Both<Participant> {
    const { people } = this.#parts;
    const atTable = (id: PersonId | null) => (id === null ? guest() : people.seat(id));
    const far = {
      computer: () => computer(this.opponent),
      table: () => atTable(this.far),
      friend: () => ({
        ...invitee(this.far, people.current.tags[0] ?? null),
        number: this.#freeNumber,
      }),
    };
    return [atTable(this.near), far[this.against]()];
  }

  /** One more than any invitation to somebody new that is still open. */
  get #freeNumber(): number {
    const open = this.#recent.filter(({ outcome }) => outcome.winner === null);
    const friends = open.flatMap(({ record }) => friendIn(record) ?? []);
    return 1 + Math.max(0, ...friends.map(({ person, number }) => (person ? 0 : number)));
  }

  /** Whoever they last played at this table, or else anybody else who plays here. */
  #likelyRival(id: PersonId): PersonId | null {
    const { people } = this.#parts;
    const rivals = this.#recent.flatMap(({ record }) => {
      const side = isByLink(record) ? undefined : sideOf(record, id, people);
      return side === undefined
        ? []
        : (people.find(personIdOf(record.players[opponentOf(side)])) ?? []);
    });
    return (
      [...rivals, ...people.all].find((each) => each.here && !each.removed && each.id !== id)?.id ??
      null
    );
  }
}
