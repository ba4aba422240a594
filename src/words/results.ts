import type { Outcome } from '../game/outcome';
import { isComputer, type Player } from '../game/player';
import type { GameRecord } from '../game/record';
import { describeScore, describeWinner } from './moves';
import { namesOf } from './names';
import { describeRules } from './rules';

export const titleOf = (player: Player): string =>
  isComputer(player) ? `${player.name} (level ${player.level})` : player.name;

const wasHelped = ({ players }: GameRecord, { winner }: Outcome): boolean =>
  (winner === 0 || winner === 1) && players[winner].helped;

/** How a game stands, in a few words for a list. */
export function describeStanding(record: GameRecord, outcome: Outcome): string {
  if (outcome.winner === null) return `Unfinished, ${describeScore(outcome)}`;
  const how = record.resigned === null ? `, ${describeScore(outcome)}` : ' by resignation';
  const helped = wasHelped(record, outcome) ? ' (helped)' : '';
  return describeWinner(outcome, namesOf(record.players)) + how + helped;
}

const COLUMNS =
  'Date,First player,Second player,First score,Second score,Result,Winner,Helped,Rules,Moves,Id';

/** A spreadsheet runs a cell that starts like a formula; a leading apostrophe keeps it text. */
function csvText(text: string): string {
  const safe = /^\s*[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text;
  return `"${safe.replaceAll('"', '""')}"`;
}

/** The day in the player's own time zone, as 2026-01-31. */
export function isoDay(time: number): string {
  const date = new Date(time);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

export function writeResultsCsv(
  games: readonly { record: GameRecord; outcome: Outcome }[],
): string {
  const rows = games.map(({ record, outcome }) => {
    const { winner, score } = outcome;
    const decided = winner === 0 || winner === 1;
    const ending = record.resigned === null ? 'win' : 'resignation';
    return [
      isoDay(record.updatedAt),
      ...record.players.map((player) => csvText(titleOf(player))),
      ...score,
      decided ? ending : (winner ?? 'unfinished'),
      csvText(decided ? titleOf(record.players[winner]) : ''),
      wasHelped(record, outcome) ? 'yes' : 'no',
      csvText(describeRules(record.rules)),
      record.moves.length,
      csvText(record.id),
    ].join(',');
  });
  // The byte-order mark tells Excel that this is UTF-8.
  return `\ufeff${[COLUMNS, ...rows].join('\r\n')}\r\n`;
}
