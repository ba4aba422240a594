// Usage: npm run puzzles [-- RULE...]
// Finds the puzzles in seeded games between computer opponents, and proves each with the solver.
import { writeFileSync } from 'node:fs';
import { analyse } from '../src/engine/analysis';
import { complete } from '../src/engine/budget';
import { moveOf } from '../src/engine/opponent-move';
import {
  DIFFICULTIES,
  PUZZLE_RULES,
  PUZZLES,
  THEMES,
  writePuzzle,
  type Puzzle,
} from '../src/features/learn/puzzles';
import type { OpponentId } from '../src/game/opponents';
import { evenStart, pitCount, stonesInPlay, stored, type Position } from '../src/game/position';
import { pick, seededRandom } from '../src/game/random';
import { biggestCapture, turnsAlong, type Board } from '../src/game/tactics';
import { variantOf, type Move } from '../src/game/variant';
import { startEngine } from './local-engine';

await startEngine();

const SEED = 1;
const OF_EACH_KIND = 6;
/** Under some rules a theme is rare, or cannot arise. */
const MOST_GAMES = 1500;
const STONES = { least: 8, most: 28 };
/** A puzzle is checked on the device as it is played, so its proof must be quick. */
const PROOF = { nodes: 2_000_000 };

const random = seededRandom(SEED);

function themeOf(board: Board, line: readonly number[]): Puzzle['theme'] | null {
  const { variant, position } = board;
  const [turn = [], reply = []] = turnsAlong(board, line);
  const first = turn[0]!;
  const stores = ({ after }: Move) => stored(after.cells, 0) > stored(position.cells, 0);
  const captureAtOnce = (from: Position) => biggestCapture(variant.legalMoves(from))?.count ?? 0;
  if (position.cells[first.pit]! + first.pit > 2 * pitCount(position.cells)) return 'lap';
  if ([...turn, ...reply].at(-1)!.ends) return 'finish';
  if (turn.length >= 3) return 'chain';
  if ((biggestCapture(turn)?.count ?? 0) >= 4) return 'capture';
  if (first.again) return null;
  const threatened = captureAtOnce({ ...position, turn: 1 }) >= 4;
  if (threatened) return captureAtOnce(first.after) > 0 ? null : 'defence';
  return !stores(first) && variant.legalMoves(position).some(stores) ? 'hold' : null;
}

/** By how far the computer has to look to find the move. */
function difficultyOf(board: Board, pit: number): Puzzle['difficulty'] {
  const finds = (opponent: OpponentId) =>
    [1, 2, 3, 4, 5].filter(
      (seed) => complete(moveOf(opponent, board, seededRandom(seed))).pit === pit,
    ).length >= 4;
  if (finds('3') && stonesInPlay(board.position.cells) <= 20) return 'easy';
  return finds('4') ? 'medium' : 'hard';
}

function puzzleIn({ cells, turn }: Position, rule: Puzzle['rule']): Omit<Puzzle, 'id'> | null {
  const stones = stonesInPlay(cells);
  const half = cells.length / 2;
  const position: Position = {
    cells: turn === 0 ? cells : [...cells.slice(half), ...cells.slice(0, half)],
    turn: 0,
  };
  const board = { variant: variantOf(rule), position };
  const decided = Math.abs(stored(cells, 0) - stored(cells, 1)) >= stones;
  if (
    stones < STONES.least ||
    stones > STONES.most ||
    decided ||
    board.variant.legalPits(position).length < 3
  )
    return null;
  const { moves } = complete(analyse(board, PROOF));
  if (moves.some(({ proven }) => !proven)) return null;
  const [best, second] = moves;
  const { pit, value, line } = best!;
  if (value < 0 || Math.sign(second!.value) === Math.sign(value)) return null;
  const theme = themeOf(board, line);
  return (
    theme && {
      rule,
      theme,
      pit,
      value,
      board: String(position.cells),
      difficulty: difficultyOf(board, pit),
    }
  );
}

function puzzlesFor(rule: Puzzle['rule']): string[] {
  const kinds = THEMES.flatMap((theme) =>
    DIFFICULTIES.map((difficulty) => `${theme} ${difficulty}`),
  );
  const variant = variantOf(rule);
  const found = new Map(kinds.map((kind) => [kind, new Set<string>()]));
  const wanting = () => [...found.values()].some(({ size }) => size < OF_EACH_KIND);
  for (let games = 0; games < MOST_GAMES && wanting(); games++) {
    const opponent = pick(['2', '3', '4', '5'] as const, random);
    let position = evenStart({ pits: 6, stones: pick([4, 6], random) });
    while (!variant.isOver(position)) {
      const puzzle = puzzleIn(position, rule);
      const ofKind = puzzle && found.get(`${puzzle.theme} ${puzzle.difficulty}`)!;
      if (ofKind && ofKind.size < OF_EACH_KIND) {
        // One from a game, so that no two are near copies.
        ofKind.add(writePuzzle(puzzle));
        break;
      }
      const { pit } = complete(moveOf(opponent, { variant, position }, random));
      position = variant.move(position, pit).after;
    }
  }
  return [...found.values()].flatMap((lines) => [...lines]);
}

const named = process.argv.slice(2);
const lines = PUZZLE_RULES.flatMap((rule) =>
  named.length === 0 || named.includes(rule)
    ? puzzlesFor(rule)
    : PUZZLES.filter((each) => each.rule === rule).map(writePuzzle),
);
writeFileSync('src/features/learn/puzzles.json', `${JSON.stringify(lines, null, 2)}\n`);
console.log(`${lines.length} puzzles`);
