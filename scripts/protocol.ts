import { bestMove, solvePosition } from '../src/engine/best';
import { moveAtLevel } from '../src/engine/levels';
import { parseGameObject, writeGameObject } from '../src/game/game-object';
import { GAME_OVER, playMove } from '../src/game/move';
import { perft } from '../src/game/perft';
import { isOver, type Position } from '../src/game/position';
import { seededRandom } from '../src/game/random';
import { accept, refuse, type Result } from '../src/game/result';
import { DEFAULT_RULES, isRule, LEVELS, LIMITS, RULES, type Rule } from '../src/game/rules';
import { wholeStones } from '../src/words/values';
import './local-engine';

type Request = Record<string, unknown>;
type Operation = (position: Position, rule: Rule, request: Request) => Result<object>;

const badRequest = (message: string) => refuse('bad-request', message);

const isWhole = (value: unknown, min: number, max: number): value is number =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;

const isTime = (ms: unknown): ms is number | undefined =>
  ms === undefined || (Number.isFinite(ms) && (ms as number) >= 0);
const BAD_TIME = badRequest('ms must be a number, 0 or more.');

const OPERATIONS: Record<string, Operation> = {
  move(position, rule, { pitIndex, player }) {
    const move = playMove(position, rule, pitIndex, player);
    return move.ok ? accept(writeGameObject(move.value.after)) : move;
  },

  perft(position, rule, { depth }) {
    return isWhole(depth, 0, LIMITS.moves)
      ? accept({ count: perft(position, rule, depth) })
      : badRequest(`depth must be a whole number from 0 to ${LIMITS.moves}.`);
  },

  best(position, rule, { ms, level, seed = Math.floor(Math.random() * 2 ** 31) }) {
    if (!isTime(ms)) return BAD_TIME;
    if (level === undefined ? ms === undefined : !isWhole(level, LEVELS.min, LEVELS.max)) {
      return badRequest(`best needs ms, or a level from ${LEVELS.min} to ${LEVELS.max}.`);
    }
    if (!isWhole(seed, -Infinity, Infinity)) return badRequest('seed must be a whole number.');
    if (isOver(position.cells)) return GAME_OVER;
    const limit = ms === undefined ? undefined : { ms };
    const { pit, value, proven } =
      typeof level === 'number'
        ? moveAtLevel(position, rule, level, seededRandom(seed), limit)
        : bestMove(position, rule, { ms });
    return accept({ pitIndex: pit, value: wholeStones(value), proven });
  },

  solve(position, rule, { ms }) {
    if (!isTime(ms)) return BAD_TIME;
    if (isOver(position.cells)) return GAME_OVER;
    const solved = solvePosition(position, rule, { ms });
    return solved
      ? accept({ pitIndex: solved.pit, value: solved.value })
      : refuse('timeout', `No proof was found in ${ms} ms.`);
  },
};

function respond(line: string): Result<object> {
  let request: Request;
  try {
    request = Object(JSON.parse(line));
  } catch {
    return badRequest('The line is not JSON.');
  }
  const { op, game, rule = DEFAULT_RULES.rule } = request;
  if (typeof op !== 'string' || !Object.hasOwn(OPERATIONS, op)) {
    return badRequest(`op must be one of ${Object.keys(OPERATIONS).join(', ')}.`);
  }
  if (!isRule(rule)) return badRequest(`rule must be one of ${RULES.join(', ')}.`);
  const position = parseGameObject(game);
  return position.ok
    ? OPERATIONS[op]!(position.value, rule, request)
    : badRequest(position.message);
}

/** Answers one line of the engine protocol. */
export function answer(line: string): object {
  const reply = respond(line);
  return reply.ok ? reply.value : { error: reply.code, message: reply.message };
}
