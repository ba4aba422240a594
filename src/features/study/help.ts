import { t } from 'words:common';
import type { Services } from '../../app/services';
import { withHelp } from '../../game/player';
import { samePosition } from '../../game/position';
import { playersHere } from '../../game/record';
import type { Reached, Timeline } from '../../game/timeline';
import type { SavedGame } from '../../storage/slots';
import type { GameStore } from '../play';

/** Analysing a position this many moves past a game's own still helps that game. */
const NEARBY = 8;

/** Marks games as helped when the engine's view of them is on show. */
export function helpMarker(
  game: GameStore,
  { games, notices }: Pick<Services, 'games' | 'notices'>,
) {
  /** Analysis helps everyone at this device, unless the game is over. */
  function mark(saved: SavedGame, { over }: Reached): void {
    const { record } = saved;
    const unhelped = playersHere(record).filter((player) => !record.players[player].helped);
    if (over || record.kind === 'study' || record.resigned !== null || unhelped.length === 0)
      return;
    notices.pop(t('now-helped'));
    game.amend(saved, { players: withHelp(record.players, ...unhelped) });
  }

  return {
    notePosition({ variant, start, steps }: Timeline): void {
      const lately = [start, ...steps.map(({ after }) => after)].slice(-1 - NEARBY);
      const isInPlay = lately.some((position) => samePosition(position, game.timeline.position));
      if (isInPlay && !game.blank && variant.playedOut === game.timeline.variant.playedOut)
        mark(game, game.timeline);
    },
    /** The same for a whole game, which need not be the one on the board. */
    async noteGame(id: string): Promise<void> {
      for (const saved of (await games.withId(id)).games) mark(saved, saved.summary);
    },
  };
}
