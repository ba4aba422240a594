import { parseGameObject, writeGameObject } from '../src/game/game-object';
import { playMove } from '../src/game/move';
import { perft } from '../src/game/perft';
import type { Position } from '../src/game/position';
import { accept, refuse, type Result } from '../src/game/result';
import { DEFAULT_RULES, isRule, LIMITS, RULES, type Rule } from '../src/game/rules';

type Request = Record<string, unknown>;
type Operation = (position: Position, rule: Rule, request: Request) => Result<object>;

const badRequest = (message: string) => refuse('bad-request', message);

const isWhole = (value: unknown, min: number, max: number): value is number =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;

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
