import type { Link } from '../game/link';
import { continuation, matchGame } from '../game/merge';
import { isComputer } from '../game/player';
import type { App } from './app.svelte';
import { Library } from './library.svelte';

/** Opens a link that has an `id`, merging it with the saved game that it is a version of. */
export async function openKnownLink(app: App, link: Link): Promise<void> {
  const { game, notices } = app;
  await game.saver.flush();
  const { games } = await new Library(app).load();
  const { kind, saved } = matchGame(
    link,
    games.filter(({ record }) => record.id === link.id),
  );

  if (!saved) {
    game.add(link, link.id);
    if (kind === 'separate') {
      notices.post('link', {
        text: 'That link differs from the game you have, so it was saved as a separate game.',
      });
    }
    return;
  }

  const { record } = saved;
  // A player's own sent link names the other side, and must not turn their board.
  const takesSide =
    link.remote && !record.players.some(isComputer) && (kind === 'further' || !record.remote);
  const side = takesSide ? { near: link.near, remote: true } : null;
  if (kind === 'further') {
    const missed = link.remote ? link.moves.length - record.moves.length : 0;
    game.resume(saved, { ...continuation(record, link), ...side }, missed);
  } else {
    game.resume(saved, kind === 'same' ? side : null);
    if (kind === 'older')
      notices.post('link', {
        text: 'That link is an older one. Here is the game as it stands now.',
      });
  }
}
