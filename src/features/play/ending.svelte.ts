import { ladderOf, type Ladder } from '../../app/ladder.svelte';
import { personHere } from '../../app/person-here';
import type { Services } from '../../app/services';
import { isMidMatch, matchAfter, matchWinner, newMatch } from '../../game/match';
import { evenOpponent, isHopeless } from '../../game/matchmaking';
import { rematchOf } from '../../game/rematch';
import { type OpponentId } from '../../game/opponents';
import { computer, forBoth, guest, isComputer, opponentOf, type Player } from '../../game/player';
import { evenStart, samePosition } from '../../game/position';
import { randomId } from '../../game/random';
import { computerIn, isByLink, sideOf, type Match } from '../../game/record';
import { headStartOf, isSetUp } from '../../game/origin';
import { withHeadStart } from '../../game/rules';
import { slotOf } from '../../storage/slots';
import { adviceAfter, type Advice } from './advice';
import type { GameInPlay } from './game-in-play.svelte';
import type { GameStore } from './game-store.svelte';
import { claimed } from './claim';
import { rematchFriend } from './rematch-friend';

type Parts = Pick<Services, 'games' | 'people' | 'random' | 'cue' | 'tabs'>;

/** The end of the game in play: how to mark it, and what to offer next. */
export class Ending {
  readonly game: GameInPlay;
  readonly match: Match;
  readonly matchWinner: Player | 'draw' | undefined;
  /** Whether somebody at this device has won. */
  readonly cheer: boolean;

  readonly #store: GameStore;
  readonly #parts: Parts;
  /** Only where one of this device's people has played the computer. */
  readonly #ladder: Ladder | undefined;

  readonly #career = $derived.by(() => this.#ladder?.careerOf(this.#person!));

  /** Who would give an even game next, unless a match goes on or a set position is being practised. */
  readonly nextOpponent = $derived.by(() => {
    const { record } = this.game;
    if (!this.#career || this.midMatch || isSetUp(record)) return;
    return evenOpponent(this.#career.strength, record.rules, opponentOf(record.near));
  });

  readonly advice: Advice | null = $derived.by(() => {
    const [games, person] = [this.#ladder?.games, this.#person!];
    if (!games || this.cheer || this.midMatch) return null;
    const { people } = this.#parts;
    const own = games.filter(({ record }) => sideOf(record, person.id, people) !== undefined);
    const hasLearnt = (id: string) => person.child || person.done.includes(`lesson:${id}`);
    return adviceAfter(this.game.record, own, hasLearnt);
  });

  constructor(game: GameInPlay, store: GameStore, parts: Parts) {
    const { record, outcome } = (this.game = game);
    this.#store = store;
    this.#parts = parts;
    this.match = matchAfter(record, outcome);
    this.matchWinner = matchWinner(this.match);
    this.cheer = game.here.some((player) => player === outcome.winner);
    this.#ladder = computerIn(record) && this.#person && ladderOf(parts);
  }

  /** Whether it is known what to offer. */
  get isReady(): boolean {
    return !this.#ladder?.isLoading;
  }

  /** Whether a small child has played the computer. */
  get isChilds(): boolean {
    return !!this.#ladder && !!this.#person?.child;
  }

  /** The person's rating after this game and what it added, if it was rated. */
  get rating(): { rating: number; gain: number } | undefined {
    const course = this.#career?.course ?? [];
    const place = course.findLastIndex(({ record }) => record.id === this.game.record.id);
    const [before, after] = [course[place - 1], course[place]];
    return after && { rating: after.rating, gain: after.rating - (before ?? after).rating };
  }

  /** The opponent, if this game won its picture. */
  get collected(): OpponentId | undefined {
    const { record } = this.game;
    const opponent = computerIn(record)!;
    return this.#career?.beaten.get(opponent)?.id === record.id ? opponent : undefined;
  }

  get midMatch(): boolean {
    return isMidMatch(this.match);
  }

  /** Whether the strongest opponent started a game in which it has a proven win. */
  get wasHopeless(): boolean {
    const { rules, start, players } = this.game.record;
    return (
      isComputer(players[0]) &&
      isHopeless(players[0].opponent, rules, 1) &&
      samePosition(start, evenStart(rules))
    );
  }

  get #person() {
    return personHere(this.game, this.#parts.people);
  }

  /** Marks a game that was seen to end. */
  arrive(): void {
    const { key, record, timeline } = this.game;
    this.#ladder?.add(slotOf({ key, record }, timeline));
    if (this.game.justChanged && this.cheer) this.#parts.cue('win');
  }

  /** Has Home offer the game that now suits the person. It must be called as a component is made. */
  noteNextGame(): void {
    this.#ladder?.keepNoting(() => ({ person: this.#person!, career: this.#career }));
  }

  /** Plays again. Another opponent, or other terms, start the score afresh. */
  rematch(change: { opponent?: OpponentId; stones?: number } = {}): void {
    const { people, random } = this.#parts;
    const { outcome } = this.game;
    if (isByLink(this.game.record)) return void rematchFriend(this.game, this.#store, this.#parts);
    const record = claimed(this.game.record, people);
    const { opponent = computerIn(record), stones } = change;
    const next = rematchOf(record, outcome, random);
    const isSame = opponent === computerIn(record) && stones === undefined;
    const { bestOf, points } = this.match;
    // A head start was given against one opponent, and would keep every later game unrated.
    const plain = isSame || !headStartOf(next) ? next.start : withHeadStart(next.start, null);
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
      start: stones ? withHeadStart(next.start, { player: next.near, stones }) : plain,
      match: isSame ? next.match : bestOf ? newMatch(randomId(random), bestOf, points) : null,
    });
  }
}
