import type { Services } from '../../app/services';
import { isMidMatch, matchAfter, matchWinner, newMatch } from '../../game/match';
import { rematchOf, rematchSeed } from '../../game/rematch';
import { stepFrom, STRONGEST, type OpponentId } from '../../game/opponents';
import { computer, forBoth, guest, isComputer, type Player } from '../../game/player';
import { evenStart, samePosition } from '../../game/position';
import { randomId } from '../../game/random';
import { computerIn, friendIn, isByLink, sideOf, type Match } from '../../game/record';
import { isSetUp, isSolvedStart } from '../../game/origin';
import { withHeadStart } from '../../game/rules';
import { helpInWin } from '../../game/standings';
import { withOutcome, type ListedGame } from '../../storage/slots';
import { adviceAfter, type Advice } from './advice';
import type { GameInPlay } from './game-in-play.svelte';
import type { GameStore } from './game-store.svelte';
import { claimed } from './claim';
import { personHere } from './person-here';

type Parts = Pick<Services, 'games' | 'people' | 'random' | 'cue'>;

/** The end of the game in play: how to mark it, and what to offer next. */
export class Ending {
  advice = $state.raw<Advice | null>(null);

  readonly game: GameInPlay;
  readonly match: Match;
  readonly matchWinner: Player | undefined;
  /** Whether somebody at this device has won. */
  readonly cheer: boolean;
  /** The opponent to offer after beating one, unless a match is still going. */
  readonly nextOpponent: OpponentId | undefined;

  readonly #store: GameStore;
  readonly #parts: Parts;

  constructor(game: GameInPlay, store: GameStore, parts: Parts) {
    const { record, outcome } = (this.game = game);
    this.#store = store;
    this.#parts = parts;
    this.match = matchAfter(record, outcome);
    this.matchWinner = matchWinner(this.match);
    this.cheer = game.here.some((player) => player === outcome.winner);
    const opponent = computerIn(record);
    const canClimb = this.cheer && !this.midMatch && helpInWin(record, outcome) !== 'position';
    this.nextOpponent = canClimb && opponent ? stepFrom(opponent, 1) : undefined;
  }

  get midMatch(): boolean {
    return isMidMatch(this.match);
  }

  /** Whether the strongest opponent started a game in which it has a proven win. */
  get wasHopeless(): boolean {
    const { rules, start, players } = this.game.record;
    const isStrongest = isComputer(players[0]) && players[0].opponent === STRONGEST.id;
    return isStrongest && isSolvedStart(rules) && samePosition(start, evenStart(rules));
  }

  get #person() {
    return personHere(this.game, this.#parts.people);
  }

  /** Marks a game that was seen to end. */
  arrive(): void {
    const { record, outcome, live } = this.game;
    if (live && this.cheer) this.#parts.cue('win');
    if (live && this.nextOpponent && !helpInWin(record, outcome)) this.#remember(this.nextOpponent);
  }

  /** Looks at the person's newest games for a run of losses. */
  async findAdvice(): Promise<void> {
    const { games, people } = this.#parts;
    const person = this.#person;
    if (this.cheer || this.midMatch || !person) return;
    const own = (await games.newest()).games
      .filter(({ record }) => sideOf(record, person.id, people) !== undefined)
      .map(withOutcome);
    this.advice = adviceAfter(this.game.record, own, (id) => person.done.includes(`lesson:${id}`));
  }

  /** Plays again. Another opponent, or other terms, start the score afresh. */
  rematch(change: { opponent?: OpponentId; stones?: number } = {}): void {
    const { people, random } = this.#parts;
    const { outcome } = this.game;
    if (isByLink(this.game.record)) return void this.#rematchByLink(this.game);
    const record = claimed(this.game.record, people);
    const { opponent = computerIn(record), stones } = change;
    const next = rematchOf(record, outcome, random);
    const isSame = opponent === computerIn(record) && stones === undefined;
    const { bestOf } = this.match;
    if (opponent && !isSetUp(record)) this.#remember(opponent);
    const players = forBoth((player) => {
      const each = next.players[player];
      if (isComputer(each)) return isSame ? each : computer(opponent!);
      // A friend who is visiting plays the next game as anybody at the table does.
      const visitor = each.kind === 'friend' && people.find(each.person);
      return visitor ? people.seat(visitor.id) : each.kind === 'friend' ? guest(each.name) : each;
    });
    this.#store.start({
      ...next,
      players,
      start: stones ? withHeadStart(next.start, { player: next.near, stones }) : next.start,
      match: isSame ? next.match : bestOf ? newMatch(randomId(random), bestOf) : null,
    });
  }

  /** Goes on to the rematch that either friend has begun, or else begins it. */
  async #rematchByLink({ record, outcome }: Pick<ListedGame, 'record' | 'outcome'>): Promise<void> {
    const { id, random } = rematchSeed(record);
    const friend = friendIn(record)?.person;
    const { games } = await this.#parts.games.withId(id);
    const { people } = this.#parts;
    const [begun] = games
      .filter(
        (each) =>
          !friend ||
          people.find(friendIn(each.record)?.person ?? friend)?.id === people.find(friend)?.id,
      )
      .map(withOutcome);
    if (this.#store.current !== this.game) return;
    if (!begun) this.#store.start(rematchOf(record, outcome, random), id);
    else if (begun.outcome.winner === null) this.#store.open(begun);
    else await this.#rematchByLink(begun);
  }

  #remember(opponent: OpponentId): void {
    if (this.#person) this.#parts.people.setUsual(this.#person.id, { opponent });
  }
}
