import { follow } from '../../src/game/timeline';

/** Finds a way through a lesson's task by trying every pit. */
export function solutionOf(task, timeline = task.start) {
  for (const pit of timeline.position.turn === 0
    ? timeline.variant.legalPits(timeline.position)
    : []) {
    const moved = follow(timeline, [pit]);
    const { status, reply = [] } = task.respond(moved);
    const end = follow(moved, reply);
    const rest =
      status === 'solved' ? { pits: [], end } : status === 'going' && solutionOf(task, end);
    if (rest) return { pits: [pit, ...rest.pits], end: rest.end };
  }
  return null;
}
