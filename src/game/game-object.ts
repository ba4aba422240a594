import { checkCells, isOver, type Position, type Seat } from './position';
import { accept, refuse, type Result } from './result';

/** A position as outside programs see it: `board[seat][pitIndex]`, each row's store last. */
export interface GameObject {
  board: [number[], number[]];
  currentPlayer: Seat;
  gameOver: boolean;
}

export function writeGameObject({ cells, turn }: Position): GameObject {
  const half = cells.length / 2;
  return {
    board: [cells.slice(0, half), cells.slice(half)],
    currentPlayer: turn,
    gameOver: isOver(cells),
  };
}

export function parseGameObject(value: unknown): Result<Position> {
  const { board, currentPlayer } = Object(value) as Record<string, unknown>;
  const [south, north]: unknown[] = Array.isArray(board) && board.length === 2 ? board : [];
  if (!Array.isArray(south) || !Array.isArray(north) || south.length !== north.length) {
    return refuse('bad-board', 'game.board must be two rows of the same length.');
  }
  if (currentPlayer !== 0 && currentPlayer !== 1) {
    return refuse('bad-turn', 'game.currentPlayer must be 0 or 1.');
  }
  const cells = checkCells([...south, ...north]);
  return cells.ok ? accept({ cells: cells.value, turn: currentPlayer }) : cells;
}
