import { sameStart } from '../game/arrival';
import { writeLink, type Link } from '../game/link';
import { hashText } from '../game/random';
import { historyOf, type Game } from '../game/record';
import type { Games } from './games.svelte';
import type { GameSlot, SavedGame } from './slots';

/** An id that follows from what a study was made of, so that the same link or text finds it again. */
export const studyIdOf = (text: string): string =>
  `s${hashText(text).toString(36)}-${hashText(`${text.length} ${text}`).toString(36)}`;

/** A study of a game among guests. Nothing is saved yet. */
export function newStudy(games: Games, game: Game, id: string | null, notes = ''): SavedGame {
  const { key, record } = games.create({ ...game, match: null }, id);
  return { key, record: { ...record, kind: 'study', notes } };
}

export interface LinkedNotes {
  /** Where notes on the link go. */
  home: SavedGame;
  isSaved: boolean;
  /** The saved games with the link's id. */
  namesakes: GameSlot[];
}

/** Notes on a link belong to the saved game or study that it shows, or else to a study of their own. */
export async function homeOfLink(games: Games, link: Link): Promise<LinkedNotes> {
  const ownId = studyIdOf(writeLink(link));
  const withId = async (id: string | null) => (id === null ? [] : (await games.withId(id)).games);
  const [namesakes, own] = await Promise.all([withId(link.id), withId(ownId)]);
  const saved = [...own, ...namesakes].find(
    ({ record }) => sameStart(record, link) && historyOf(record) === historyOf(link),
  );
  return { home: saved ?? newStudy(games, link, ownId), isSaved: !!saved, namesakes };
}
