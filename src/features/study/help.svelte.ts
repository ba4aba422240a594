import { samePosition } from '../../game/position';
import { playersHere, type GameRecord } from '../../game/record';
import { originOf } from '../../game/origin';
import type { Reached, Timeline } from '../../game/timeline';
import type { GameSlot, SavedGame } from '../../storage/slots';
import type { GameStore } from '../play';

/** Analysing a position this many moves past a game's own still helps that game. */
const NEARBY = 8;

/** Analysis helps everyone at this device, unless the game is over. */
const canBeHelped = (record: GameRecord, { over }: Reached) =>
  !over &&
  !record.forfeit &&
  record.kind !== 'study' &&
  playersHere(record).some((player) => !record.players[player].helped);

/** Finds the unfinished games that the engine's view would help. None is marked until the player agrees. */
export class Help {
  readonly #store: GameStore;
  /** The versions of the game being studied, until they are marked. */
  #studied = $state.raw<readonly GameSlot[]>([]);

  constructor(store: GameStore, studied: readonly GameSlot[]) {
    this.#store = store;
    this.#studied = studied;
  }

  gamesHelpedBy(shown: Timeline): SavedGame[] {
    const inPlay = this.#store.current;
    const others = this.#studied.filter(({ key }) => key !== inPlay?.key);
    const isInPlay = others.length < this.#studied.length || this.#isNearGameInPlay(shown);
    return [
      ...(inPlay && isInPlay && canBeHelped(inPlay.record, inPlay.timeline) ? [inPlay] : []),
      ...others.filter(({ record, summary }) => canBeHelped(record, summary)),
    ];
  }

  agreeTo(shown: Timeline): void {
    for (const game of this.gamesHelpedBy(shown)) this.#store.markHelped(game);
    this.#studied = [];
  }

  /** Studying the even start is no help to a game in which nobody has moved. */
  #isNearGameInPlay({ variant, start, steps }: Timeline): boolean {
    const timeline = this.#store.current?.timeline;
    const lately = [start, ...steps.map(({ after }) => after)].slice(-1 - NEARBY);
    return (
      !!timeline &&
      originOf(timeline.rules, timeline.position) !== 'even' &&
      variant.playedOut === timeline.variant.playedOut &&
      lately.some((position) => samePosition(position, timeline.position))
    );
  }
}
