// Finds the puzzles in seeded games between the computer's levels, and proves each with the solver.
import { writeFileSync } from 'node:fs';
import { DIFFICULTIES, PUZZLE_RULES, THEMES, writePuzzle, type Puzzle } from '../src/coach/puzzle';
import { analyse } from '../src/engine/analysis';
import { moveAtLevel } from '../src/engine/levels';
import { effectOf } from '../src/game/effect';
import { legalMoves, sow } from '../src/game/move';
import {
  evenStart,
  isOver,
  legalPits,
  pitCount,
  stonesInPlay,
  stored,
  type Position,
} from '../src/game/position';
import { pick, seededRandom } from '../src/game/random';
import type { Rule } from '../src/game/rules';
import { biggestCapture, movesAlong, threatIn, turnsOf } from '../src/game/tactics';
import './local-engine';

const SEED = 1;
const OF_EACH_KIND = 6;
const MOST_GAMES = 1500;
const STONES = { least: 8, most: 28 };

const random = seededRandom(SEED);

function themeOf(position: Position, rule: Rule, line: number[]): Puzzle['theme'] | null {
  const [turn = [], reply = []] = turnsOf(movesAlong(position, rule, line));
  const first = turn[0]!;
  const moves = legalMoves(position, rule);
  const stores = ({ after }: typeof first) => stored(after.cells, 0) > stored(position.cells, 0);
  if (position.cells[first.pit]! + first.pit > 2 * pitCount(position.cells)) return 'lap';
  if (isOver([...turn, ...reply].at(-1)!.after.cells)) return 'finish';
  if (turn.length >= 3) return 'chain';
  if ((biggestCapture(turn)?.count ?? 0) >= 4) return 'capture';
  if (effectOf(first).again) return null;
  const threatened = (threatIn(position, rule)?.count ?? 0) >= 4;
  if (threatened) return biggestCapture(legalMoves(first.after, rule)) ? null : 'defence';
  return !stores(first) && moves.some(stores) ? 'hold' : null;
}

/** By how far the computer has to look to find the move. */
function difficultyOf(position: Position, rule: Rule, pit: number): Puzzle['difficulty'] {
  const finds = (level: number) =>
    [1, 2, 3, 4, 5].filter(
      (seed) => moveAtLevel(position, rule, level, seededRandom(seed)).pit === pit,
    ).length >= 4;
  if (finds(3) && stonesInPlay(position.cells) <= 20) return 'easy';
  return finds(4) ? 'medium' : 'hard';
}

function puzzleIn({ cells, turn }: Position, rule: Puzzle['rule']): Omit<Puzzle, 'id'> | null {
  const stones = stonesInPlay(cells);
  const half = cells.length / 2;
  const position: Position = {
    cells: turn === 0 ? cells : [...cells.slice(half), ...cells.slice(0, half)],
    turn: 0,
  };
  const decided = Math.abs(stored(cells, 0) - stored(cells, 1)) >= stones;
  if (stones < STONES.least || stones > STONES.most || decided || legalPits(position).length < 3)
    return null;
  const [best, second] = analyse(position, rule, {}).moves;
  const { pit, value, line } = best!;
  if (value < 0 || Math.sign(second!.value) === Math.sign(value)) return null;
  const theme = themeOf(position, rule, line);
  return (
    theme && {
      rule,
      theme,
      pit,
      value,
      board: String(position.cells),
      difficulty: difficultyOf(position, rule, pit),
    }
  );
}

function puzzlesFor(rule: Puzzle['rule']): string[] {
  const kinds = Object.keys(THEMES).flatMap((theme) =>
    DIFFICULTIES.map((difficulty) => `${theme} ${difficulty}`),
  );
  const found = new Map(kinds.map((kind) => [kind, new Set<string>()]));
  const wanting = () => [...found.values()].some(({ size }) => size < OF_EACH_KIND);
  for (let games = 0; games < MOST_GAMES && wanting(); games++) {
    const level = pick([2, 3, 4, 5], random);
    let position = evenStart({ pits: 6, stones: pick([4, 6], random) });
    while (!isOver(position.cells)) {
      const puzzle = puzzleIn(position, rule);
      const ofKind = puzzle && found.get(`${puzzle.theme} ${puzzle.difficulty}`)!;
      if (ofKind && ofKind.size < OF_EACH_KIND) {
        // One from a game, so that no two are near copies.
        ofKind.add(writePuzzle(puzzle));
        break;
      }
      position = sow(position, rule, moveAtLevel(position, rule, level, random).pit).after;
    }
  }
  return [...found.values()].flatMap((lines) => [...lines]);
}

const lines = PUZZLE_RULES.flatMap(puzzlesFor);
writeFileSync('src/coach/puzzles.json', `${JSON.stringify(lines, null, 2)}\n`);
console.log(`${lines.length} puzzles`);
