import type { Engine } from '../engine/client';
import { isOver } from '../game/position';
import { rewind } from '../game/timeline';
import { describeLine } from '../words/lines';
import { describeValue } from '../words/values';
import { startingFrom } from './lesson-task';
import type { Puzzle } from './puzzle';
import { reasonAgainst } from './reasons';
import { turnAndReply } from './retry';
import type { Task } from './task';

/** Puzzles are proven in well under a second; this only bounds a very slow device. */
const LIMIT = { ms: 15_000 };

const RULE_NOTES = {
  'capture-always': 'You capture even when the opposite pit is empty.',
  'capture-opposite': 'You capture only when the opposite pit holds stones.',
};

/** The learner plays a whole turn. After the first move, any that keeps the goal is right. */
export function puzzleTask({ board, rule, pit, value }: Puzzle, engine: Engine): Task {
  const goal = value > 0 ? 'win' : 'draw';
  return {
    start: startingFrom(board, rule),
    answer: pit,
    prompt: `Your move. Only one pit ${value > 0 ? 'wins' : 'saves a draw'}: find it. ${RULE_NOTES[rule]}`,
    async respond(played, signal) {
      const before = rewind(played, played.steps.length - 1);
      const { position } = before;
      const { pit: tried, after } = played.steps.at(-1)!.move!;
      const { moves } = await engine.ask(
        (service) => service.analyse({ position, rule, limit: LIMIT }),
        signal,
      );
      const move = moves.find((each) => each.pit === tried)!;

      if (Math.sign(move.value) < Math.sign(value)) {
        const shown = turnAndReply(before, move.line);
        const why =
          reasonAgainst(position, rule, move.line, moves[0]!.line) ??
          `Best play goes ${describeLine(position, rule, shown, ['you', 'they'])}.`;
        return {
          status: 'wrong',
          text: `Not pit ${tried + 1}: that is ${describeValue(move)}. ${why}`,
          reply: shown.slice(1),
        };
      }
      return after.turn === 0 && !isOver(after.cells)
        ? { status: 'going', text: `Right. You go again: keep the ${goal}.` }
        : { status: 'solved', text: `Solved. With best play this is ${describeValue(move)}.` };
    },
  };
}
