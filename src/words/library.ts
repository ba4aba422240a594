import { t } from 'words:library';
import type { Directory } from '../game/people';
import { forBoth, isComputer } from '../game/player';
import type { Game, GameRecord } from '../game/record';
import { helpInWin } from '../game/standings';
import { titleOf } from '../game/text/write';
import type { Outcome } from '../game/timeline';
import { callOpponent, describeScore, namesOf, type Names } from './game';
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

/** The players' names, and which opponent it is if the computer was given another. */
export function titlesOf(game: Game, people: Directory): Names {
  const names = namesOf(game, people);
  return forBoth((player) => {
    const [each, name] = [game.players[player], names[player]];
    return isComputer(each) && each.name ? `${name} (${callOpponent(each.opponent)})` : name;
  });
}

export function describeTitle(record: GameRecord, people: Directory): string {
  const [first, second] = titlesOf(record, people);
  return titleOf(record.notes) || t('versus', { first, second });
}

/** How a game stands, in a few words for a list. */
export function describeStanding(game: Game, outcome: Outcome, people: Directory): string {
  const { winner } = outcome;
  const score = describeScore(outcome);
  if (winner === null) return t('standing.unfinished', { score });
  if (winner === 'draw') return t('standing.drawn', { score });
  const values = {
    name: namesOf(game, people)[winner],
    score,
    help: helpInWin(game, outcome) ?? 'none',
  };
  return t(`standing.${game.forfeit?.cause ?? 'won'}`, values);
}
