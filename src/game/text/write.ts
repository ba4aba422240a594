import { isComputer, Player, PLAYERS } from '../player';
import { computerIn, type Game } from '../record';
import { originOf } from '../origin';
import { DEFAULT_RULES } from '../rules';
import type { Notes } from '../tree';
import { isOversize, OVERSIZE_TAG } from './limits';
import { writeMoves } from './write-moves';

/* Game text is the same in every language. */

const SEATS = ['South', 'North'] as const;
const WIDTH = 80;

const LONGEST_TITLE = 60;

/** A study goes by the first line of the comment before its moves. */
export function titleOf(notes: string): string {
  const [, comment = ''] = /^\{((?:[^\\}\n]|\\.)*)/.exec(notes) ?? [];
  return [...comment.replace(/\\(.)/g, '$1')].slice(0, LONGEST_TITLE).join('');
}

/** A tag stays on one line, and holds nothing that an editor or a file's encoding would change. */
const escaped = (value: string) =>
  value
    .replace(/[\\"]/g, '\\$&')
    .replace(
      /[\p{Cc}\p{Zl}\p{Zp}\ufffd]/gu,
      (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );

export function writeText(game: Game, notes?: Notes): string {
  const { rules, start, players, forfeit } = game;
  const computer = PLAYERS.find((player) => isComputer(players[player]));
  const nameOf = (player: Player) => players[player].name ?? (player === computer && 'Computer');
  const tags = {
    South: nameOf(0),
    North: nameOf(1),
    Computer: computer !== undefined && `${computer}:${computerIn(game)}`,
    Pits: rules.pits !== DEFAULT_RULES.pits && rules.pits,
    Stones: rules.stones,
    Rule: rules.rule,
    Pie: rules.pie && 1,
    Board: originOf(rules, start) !== 'even' && String(start.cells),
    Turn: start.turn === 1 && SEATS[1],
    Resigned: forfeit?.cause === 'resigned' && SEATS[forfeit.loser],
    OutOfTime: forfeit?.cause === 'time' && SEATS[forfeit.loser],
  };
  const known = Object.entries(tags).filter(([, value]) => value !== false);
  const head = [...known, ...(notes?.tags ?? [])]
    .map(([name, value]) => `[${name} "${escaped(String(value))}"]\n`)
    .join('');
  const moves = `\n${writeMoves(game, notes?.tree, WIDTH)}\n`;
  return (isOversize(head, moves) ? `${OVERSIZE_TAG}\n` : '') + head + moves;
}
