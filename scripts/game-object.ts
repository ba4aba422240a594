import { checkCells, type Position } from '../src/game/position';
import type { Board } from '../src/game/tactics';
import { inEnglish } from './catalogue';

/** A position as outside programs see it: `board[seat][pitIndex]`, each row's store last. */
export function writeGameObject({ variant, position }: Board) {
  const { cells, turn } = position;
  const half = cells.length / 2;
  return {
    board: [cells.slice(0, half), cells.slice(half)],
    currentPlayer: turn,
    gameOver: variant.isOver(position),
  };
}

/** Gives the position, or what is wrong with it. */
export function parseGameObject(value: unknown): Position | string {
  const { board, currentPlayer } = Object(value) as Record<string, unknown>;
  const [south, north]: unknown[] = Array.isArray(board) && board.length === 2 ? board : [];
  if (!Array.isArray(south) || !Array.isArray(north) || south.length !== north.length) {
    return 'game.board must be two rows of the same length.';
  }
  if (currentPlayer !== 0 && currentPlayer !== 1) return 'game.currentPlayer must be 0 or 1.';
  const cells = checkCells([...south, ...north]);
  return cells.ok ? { cells: cells.value, turn: currentPlayer } : inEnglish(cells);
}
