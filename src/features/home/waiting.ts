import { t } from 'words:common';
import { awaitingNextGame, matchAfter, scoreOf } from '../../game/match';
import type { Directory } from '../../game/people';
import { opponentOf, personIdOf, type Both, type PersonId, type Player } from '../../game/player';
import { isUnplayed, playersHere, sideOf } from '../../game/record';
import type { ListedGame } from '../../storage/slots';
import { joinScore, namesOf } from '../../words/game';

/** The most pressing first. */
const KINDS = ['move', 'send', 'match', 'game', 'friend', 'invited'] as const;
const MOST_SHOWN = 3;

/** Something that a person is in the middle of. */
export interface Waiting {
  readonly kind: (typeof KINDS)[number];
  readonly game: ListedGame;
  readonly other: Player;
}

/**
 * What waits for a person among `games`. Of their plain unfinished games only the latest does, so that
 * one which was left never nags. A game between guests waits for anybody while it is `onBoard`.
 */
export function waitingFor(
  id: PersonId,
  games: readonly ListedGame[],
  people: Directory,
  onBoard?: string,
): Waiting[] {
  const betweenGames = awaitingNextGame(games);
  const all = games.flatMap((game): Waiting[] => {
    const { key, record, outcome, awaits } = game;
    const isNobodys =
      key === onBoard && record.kind === 'played' && !record.players.some(personIdOf);
    const side = isNobodys ? record.near : sideOf(record, id, people);
    if (side === undefined || !playersHere(record).includes(side)) return [];
    if (!awaits && people.find(personIdOf(record.players[opponentOf(side)]))?.removed) return [];
    const isOpen = outcome.winner === null && !isUnplayed(record);
    const isMatch = betweenGames.has(game) || (isOpen && record.match?.bestOf);
    const isUnanswered =
      awaits && awaits !== 'send' && !personIdOf(record.players[opponentOf(side)]);
    const kind = isUnanswered ? 'invited' : (awaits ?? (isMatch ? 'match' : isOpen && 'game'));
    return kind ? [{ kind, game, other: opponentOf(side) }] : [];
  });
  const latest = all.toSorted((a, b) => b.game.record.order - a.game.record.order);
  return KINDS.flatMap((kind) =>
    latest.filter((each) => each.kind === kind).slice(0, kind === 'game' ? 1 : undefined),
  ).slice(0, MOST_SHOWN);
}

export function describeWaiting({ kind, game, other }: Waiting, people: Directory) {
  const { record, outcome } = game;
  const mineFirst = (counts: Both<number>) => joinScore([counts[opponentOf(other)], counts[other]]);
  const hasMoved = record.moves !== '';
  return {
    title: t(`waiting.${kind === 'invited' ? 'friend' : kind}`, {
      name: namesOf(record, people)[other],
      hasMoved,
    }),
    state:
      kind === 'match'
        ? t('best-of', { count: record.match!.bestOf! })
        : t(`waiting.${kind}.state`),
    score: mineFirst(kind === 'match' ? scoreOf(matchAfter(record, outcome)) : outcome.score),
  };
}
