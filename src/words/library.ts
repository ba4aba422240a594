import { t } from 'words:library';
import type { Game, GameRecord } from '../game/record';
import { helpInWin } from '../game/standings';
import { titleOf } from '../game/text/write';
import type { Outcome } from '../game/timeline';
import { describeScore, namesOf, type Names } from './game';
import { language } from './language.svelte';

/** A formatter is slow to make, and a list has a date on every card. */
const dayFormats: Record<string, Intl.DateTimeFormat> = {};

/** In the app's language, as the browser's region writes it. */
function dayFormat() {
  const locale = navigator.languages.find((tag) => tag.split('-')[0] === language()) ?? language();
  return (dayFormats[locale] ??= new Intl.DateTimeFormat(locale, {
    dateStyle: 'medium',
    numberingSystem: 'latn',
  }));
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
