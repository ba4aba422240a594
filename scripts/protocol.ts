import { bestMove, solvePosition } from '../src/engine/best';
import { complete } from '../src/engine/budget';
import { moveOf } from '../src/engine/opponent-move';
import { RULE_WORDS } from '../src/game/link';
import { ratingsUnder } from '../src/game/matchmaking';
import { isOpponent, OPPONENTS } from '../src/game/opponents';
import { pitCount, wholeStones } from '../src/game/position';
import { seededRandom } from '../src/game/random';
import type { Message } from '../src/game/result';
import { DEFAULT_RULES } from '../src/game/rules';
import { perft, type Board } from '../src/game/tactics';
import { readMoves } from '../src/game/text/read';
import { begin, MAX_MOVES } from '../src/game/timeline';
import { findVariant, type Rule } from '../src/game/variant';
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

/** A level is the opponent with that number for its id. */
const LEVELS = { min: 1, max: 6 };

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

  best(board, { ms, level, opponent, book = true, seed = Math.floor(Math.random() * 2 ** 31) }) {
    if (!isTime(ms)) return BAD_TIME;
    if (typeof book !== 'boolean') return BAD_BOOK;
    if (opponent !== undefined && !isOpponent(opponent))
      return badRequest(`opponent must be one of the strings ${OPPONENTS.join(', ')}.`);
    const isLevel = isWhole(level, LEVELS.min, LEVELS.max);
    if (level === undefined ? ms === undefined && !opponent : !isLevel)
      return badRequest(
        `best needs ms, an opponent, or a level from ${LEVELS.min} to ${LEVELS.max}.`,
      );
    if (opponent && isLevel) return badRequest('best takes an opponent or a level, not both.');
    const player = opponent ?? String(level);
    if (!isWhole(seed, -Infinity, Infinity)) return badRequest('seed must be a whole number.');
    if (board.variant.isOver(board.position)) return refused({ code: 'game-over' });
    const limit = ms === undefined ? undefined : { ms };
    const { pit, value, proven, outcome } = complete(
      isOpponent(player)
        ? moveOf(player, board, seededRandom(seed), limit, book)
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

function listOpponents(rule: Rule): object {
  const ratings = ratingsUnder({ ...DEFAULT_RULES, rule });
  const opponents = OPPONENTS.map((id) => ({ id, rating: ratings[id] }));
  return { opponents: opponents.sort((a, b) => a.rating - b.rating) };
}

/** Answers one line of the engine protocol. */
export function respond(line: string): object {
  let request: Request;
  try {
    request = Object(JSON.parse(line));
  } catch {
    return badRequest('The line is not JSON.');
  }
  const { op, game, rule = DEFAULT_RULES.rule } = request;
  const names = [...Object.keys(OPERATIONS), 'opponents'];
  if (typeof op !== 'string' || !names.includes(op))
    return badRequest(`op must be one of ${names.join(', ')}.`);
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
  if (op === 'opponents') return listOpponents(variant.name);
  const position = parseGameObject(game);
  return typeof position === 'string'
    ? badRequest(position)
    : OPERATIONS[op]!({ variant, position }, request);
}
