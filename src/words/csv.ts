import { t } from 'words:library';
import { isoDay } from '../game/clock';
import type { Directory } from '../game/people';
import { forBoth, isComputer, type Participant } from '../game/player';
import type { GameRecord } from '../game/record';
import { helpInWin } from '../game/standings';
import { writeMoves } from '../game/text/write-moves';
import type { Outcome } from '../game/timeline';
import { describeRules } from './game';
import { titlesOf } from './library';

/**
 * A spreadsheet runs a cell that starts like a formula, and an apostrophe keeps it text. One that
 * splits on semicolons or tabs ignores these quotes, so a cell may start after any of those too.
 */
function csvText(text: string): string {
  const unfenced = text.replace(/[\u2068\u2069]/g, '');
  const safe = unfenced.replace(/(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return `"${safe.replaceAll('"', '""')}"`;
}

const namedComputer = (each: Participant) =>
  isComputer(each) ? { ...each, name: each.name ?? t('computer') } : each;

export function writeResultsCsv(
  games: readonly { record: GameRecord; outcome: Outcome }[],
  people: Directory,
): string {
  const rows = games.map(({ record, outcome }) => {
    const { winner, score } = outcome;
    const decided = winner !== null && winner !== 'draw';
    const ending = record.forfeit?.cause ?? 'win';
    const players = forBoth((player) => namedComputer(record.players[player]));
    const titles = titlesOf({ ...record, players }, people);
    return [
      isoDay(record.updatedAt),
      ...titles.map(csvText),
      ...score,
      t('csv.result', { result: decided ? ending : String(winner) }),
      csvText(decided ? titles[winner] : ''),
      t('csv.helped', { helped: helpInWin(record, outcome) !== null }),
      csvText(describeRules(record.rules)),
      record.moves.length,
      csvText(record.id),
      csvText(writeMoves(record)),
    ].join(',');
  });
  // The byte-order mark tells Excel that this is UTF-8.
  return `\ufeff${[t('csv.columns'), ...rows].join('\r\n')}\r\n`;
}
