import { bestMove, solvePosition } from '../src/engine/best';
import { complete } from '../src/engine/budget';
import { moveAtLevel } from '../src/engine/levels';
import { RULE_WORDS } from '../src/game/link';
import { LEVELS } from '../src/game/opponents';
import { pitCount, wholeStones } from '../src/game/position';
import { seededRandom } from '../src/game/random';
import type { Message } from '../src/game/result';
import { DEFAULT_RULES } from '../src/game/rules';
import { perft, type Board } from '../src/game/tactics';
import { readMoves } from '../src/game/text/read';
import { begin, MAX_MOVES } from '../src/game/timeline';
import { findVariant } from '../src/game/variant';
import { inEnglish } from './catalogue';
import { parseGameObject, writeGameObject } from './game-object';
import { startEngine } from './local-engine';

await startEngine();

type Request = Record<string, unknown>;
type Operation = (board: Board, request: Request) => object;

const failure = (error: string, message: string) => ({ error, message });
const badRequest = (message: string) => failure('bad-request', message);
const refused = (refusal: Message) => failure(refusal.code, inEnglish(refusal));

const isWhole = (value: unknown, min: number, max: number): value is number =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;

const isTime = (ms: unknown): ms is number | undefined =>
  ms === undefined || (Number.isFinite(ms) && (ms as number) >= 0);
const BAD_TIME = badRequest('ms must be a number, 0 or more.');

const BAD_BOOK = badRequest('book must be true or false.');

const OPERATIONS: Record<string, Operation> = {
  move({ variant, position }, { pitIndex, player }) {
    const move = variant.tryMove(position, pitIndex, player);
    return move.ok ? writeGameObject({ variant, position: move.value.after }) : refused(move);
  },

  perft(board, { depth }) {
    return isWhole(depth, 0, MAX_MOVES)
      ? { count: perft(board, depth) }
      : badRequest(`depth must be a whole number from 0 to ${MAX_MOVES}.`);
  },

  best(board, { ms, level, book = true, seed = Math.floor(Math.random() * 2 ** 31) }) {
    if (!isTime(ms)) return BAD_TIME;
    if (typeof book !== 'boolean') return BAD_BOOK;
    if (level === undefined ? ms === undefined : !isWhole(level, LEVELS.min, LEVELS.max)) {
      return badRequest(`best needs ms, or a level from ${LEVELS.min} to ${LEVELS.max}.`);
    }
    if (!isWhole(seed, -Infinity, Infinity)) return badRequest('seed must be a whole number.');
    if (board.variant.isOver(board.position)) return refused({ code: 'game-over' });
    const limit = ms === undefined ? undefined : { ms };
    const { pit, value, proven, outcome } = complete(
      typeof level === 'number'
        ? moveAtLevel(board, level, seededRandom(seed), limit, book)
        : bestMove(board, { ms }, { book }),
    );
    return { pitIndex: pit, value: wholeStones(value), proven, outcome };
  },

  read({ variant, position }, { text }) {
    if (typeof text !== 'string') return badRequest('text must be a string.');
    const rules = {
      pits: pitCount(position.cells),
      stones: 1,
      rule: variant.name,
      pie: position.turn === 0,
    };
    const read = readMoves(text, begin(rules, position));
    return read.ok ? { moves: read.value.moves } : badRequest(inEnglish(read));
  },

  solve(board, { ms, book = true }) {
    if (!isTime(ms)) return BAD_TIME;
    if (typeof book !== 'boolean') return BAD_BOOK;
    if (board.variant.isOver(board.position)) return refused({ code: 'game-over' });
    const solved = complete(solvePosition(board, { ms }, { book }));
    return solved
      ? { pitIndex: solved.pit, value: solved.value }
      : failure('timeout', `No proof was found in ${ms} ms.`);
  },
};

/** Answers one line of the engine protocol. */
export function respond(line: string): object {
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
  const variant = findVariant(rule);
  if (!variant)
    return badRequest(
      inEnglish({
        code: 'link.rule',
        values: {
          ...RULE_WORDS,
          name: 'rule',
          text: typeof rule === 'string' ? rule : JSON.stringify(rule),
        },
      }),
    );
  const position = parseGameObject(game);
  return typeof position === 'string'
    ? badRequest(position)
    : OPERATIONS[op]!({ variant, position }, request);
}
