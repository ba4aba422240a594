import type { Services } from '../../app/services';
import { writeLink } from '../../game/link';
import { Player } from '../../game/player';
import { randomId } from '../../game/random';
import type { Game } from '../../game/record';
import { writeMoves } from '../../game/text/write';
import type { Notes } from '../../game/tree';
import { saveDraft } from '../../storage/drafts';

/** Puts a game that is not in the library on the study board, as a draft of its own. */
export function openStudy(
  { storage, games, router, random }: Pick<Services, 'storage' | 'games' | 'router' | 'random'>,
  game: Game,
  notes?: Notes,
): void {
  const source = randomId(random);
  // A link says who sits near only by its `side`.
  const query = writeLink({ ...game, id: source, remote: game.near === Player.Second });
  const { order } = games.stamp();
  void saveDraft(storage, source, {
    source,
    query,
    moves: game.moves,
    notes: writeMoves(game, notes?.tree),
    path: game.moves,
    order,
  });
  router.go({ screen: 'analyse', query });
}
