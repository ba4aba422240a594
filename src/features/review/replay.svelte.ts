import { t as fault } from 'words:faults';
import { t } from 'words:review';
import { Playback, type Stage } from '../../board/playback.svelte';
import { isComputer, withHelp } from '../../game/player';
import { timelineOf, type Game, type GameRecord } from '../../game/record';
import { rewind, type Timeline } from '../../game/timeline';
import type { Games } from '../../storage/games.svelte';
import type { SavedGame } from '../../storage/slots';
import { namesOf, type Names } from '../../words/game';

/** A saved game, or why there is none. */
export async function findGame(games: Games, key: string): Promise<SavedGame | string> {
  const slot = await games.load(key).catch(() => null);
  if (slot?.status === 'saved') return slot;
  if (slot?.status === 'unreadable') return t('missing.unreadable', { reason: fault(slot.reason) });
  return t(slot ? 'missing.gone' : 'missing.no-storage');
}

/** A saved game, to step through. Nothing here changes it. */
export class Replay {
  readonly key: string;
  readonly record: GameRecord;
  readonly timeline: Timeline;
  readonly names: Names;
  readonly playback: Playback;
  /** How many steps have been played. */
  at = $state(0);

  constructor(stage: Stage, { key, record }: SavedGame) {
    this.key = key;
    this.record = record;
    this.timeline = timelineOf(record);
    this.names = namesOf(record);
    this.playback = new Playback(stage);
    this.goTo(0);
  }

  /** One step forward is sown; anything else is a jump. */
  goTo(length: number): void {
    const at = Math.max(0, Math.min(this.timeline.steps.length, length));
    this.playback.show(rewind(this.timeline, at), at === this.at + 1 ? 1 : 0);
    this.at = at;
  }

  /** The game as far as it is shown. Against the computer that is a move taken back, so it is helped. */
  get soFar(): Game {
    const { players, near, moves } = this.record;
    return {
      ...this.record,
      players: players.some(isComputer) && this.at > 0 ? withHelp(players, near) : players,
      moves: moves.slice(0, this.at),
      resigned: null,
      series: null,
    };
  }
}
