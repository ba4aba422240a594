import { respond } from '../../scripts/protocol';
import { stored } from '../../src/game/position';
import { pick, seededRandom } from '../../src/game/random';
import { variantOf } from '../../src/game/variant';

const ownEngine = { ask: async (request) => respond(JSON.stringify(request)) };

export const atLevel = (level) => ({ program: ownEngine, strength: { level } });
export const atTime = (ms) => ({ program: ownEngine, strength: { ms } });

/** Takes an extra turn if there is one, or else the biggest capture, or else anything. */
export const greedy = {
  strength: {},
  program: {
    async ask({ game, rule, seed }) {
      const turn = game.currentPlayer;
      const moves = variantOf(rule).legalMoves({ cells: game.board.flat(), turn });
      const worth = ({ after, events }) =>
        after.turn === turn
          ? 1000
          : events.some(({ type }) => type === 'capture')
            ? stored(after.cells, turn)
            : 0;
      const most = Math.max(...moves.map(worth));
      return {
        pitIndex: pick(
          moves.filter((move) => worth(move) === most),
          seededRandom(seed),
        ).pit,
      };
    },
  },
};
