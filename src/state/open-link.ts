import type { Link } from '../game/link';
import { continuation, matchGame } from '../game/merge';
import { isComputer } from '../game/player';
import type { SavedGame } from '../storage/games';
import type { App } from './app.svelte';
import { Library } from './library.svelte';

/** Opens a link that has an `id`, merging it with the saved game that it is a version of. */
export async function openKnownLink(app: App, link: Link): Promise<void> {
  const { game, notices } = app;
  await game.saver.flush();
  const { games, failed } = await new Library(app).load();
  const known: readonly SavedGame[] =
    failed && !game.blank ? [{ key: game.key, record: game.record }, ...games] : games;
  const { kind, saved } = matchGame(
    link,
    known.filter(({ record }) => record.id === link.id),
  );
  const say = (text: string) => notices.post('link', { text });

  if (!saved) {
    game.add(link, link.id);
    if (kind === 'separate')
      say('That link differs from the game you have, so it was saved as a separate game.');
    else if (failed) say('Saved games cannot be read now, so that link was opened as a new game.');
  } else if (kind === 'older') {
    game.resume(saved);
    say('That link is an older one. Here is the game as it stands now.');
  } else {
    const { record } = saved;
    const turns =
      link.remote &&
      !record.players.some(isComputer) &&
      !(record.remote && record.near === link.near);
    const side = turns ? { near: link.near, remote: true } : null;
    const missed = link.remote ? link.moves.length - record.moves.length : 0;
    game.resume(saved, kind === 'same' ? side : { ...continuation(record, link), ...side }, missed);
  }
  await game.saver.flush();
}
