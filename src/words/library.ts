import { t } from 'words:library';
import { isoDay } from '../game/clock';
import { isComputer, mapProfiles, type Profile } from '../game/player';
import type { Game, GameRecord } from '../game/record';
import { helpInWin } from '../game/standings';
import { titleOf, writeMoves } from '../game/text/write';
import type { Outcome } from '../game/timeline';
import { describeRules, describeScore, namesOf, type Names } from './game';
import { language } from './language.svelte';

/** In the app's language, as the browser's region writes it. */
function dayFormat() {
  const locale = navigator.languages.find((tag) => tag.split('-')[0] === language()) ?? language();
  return new Intl.DateTimeFormat(locale, { dateStyle: 'medium', numberingSystem: 'latn' });
}

export const describeDay = (time: number): string => dayFormat().format(time);
export const describeDays = (from: number, to: number): string => dayFormat().formatRange(from, to);

export const withLevel = (name: string, level: number | null): string =>
  level === null ? name : t('with-level', { name, level });

/** The players' names, with the computer's level. */
export function titlesOf(game: Game): Names {
  const [first, second] = namesOf(game);
  return [withLevel(first, game.players[0].level), withLevel(second, game.players[1].level)];
}

export function describeTitle(record: GameRecord): string {
  const [first, second] = titlesOf(record);
  return titleOf(record.notes) || t('versus', { first, second });
}

/** How a game stands, in a few words for a list. */
export function describeStanding(game: Game, outcome: Outcome): string {
  const { winner } = outcome;
  const score = describeScore(outcome);
  if (winner === null) return t('standing.unfinished', { score });
  if (winner === 'draw') return t('standing.drawn', { score });
  const values = { name: namesOf(game)[winner], score, help: helpInWin(game, outcome) ?? 'none' };
  return t(game.resigned === null ? 'standing.won' : 'standing.resigned', values);
}

/**
 * A spreadsheet runs a cell that starts like a formula, and an apostrophe keeps it text. One that
 * splits on semicolons or tabs ignores these quotes, so a cell may start after any of those too.
 */
function csvText(text: string): string {
  const safe = text.replace(/(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return `"${safe.replaceAll('"', '""')}"`;
}

const namedComputer = (each: Profile) =>
  isComputer(each) ? { ...each, name: each.name ?? t('computer') } : each;

export function writeResultsCsv(
  games: readonly { record: GameRecord; outcome: Outcome }[],
): string {
  const rows = games.map(({ record, outcome }) => {
    const { winner, score } = outcome;
    const decided = winner !== null && winner !== 'draw';
    const ending = record.resigned === null ? 'win' : 'resignation';
    const titles = titlesOf({ ...record, players: mapProfiles(record.players, namedComputer) });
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
