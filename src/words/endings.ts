import { t } from 'words:menu';
import { opponentOf, PLAYERS } from '../game/player';
import { stonesInPlay } from '../game/position';
import type { Match } from '../game/record';
import { matchWinner, scoreOf } from '../game/match';
import type { Timeline } from '../game/timeline';
import type { Variant } from '../game/variant';
import { about, describeScore, type Voice } from './game';

/** Who gets the stones left, where that is not their owner. */
export const describeLeftovers = ({ traits: { leftovers } }: Variant): string | false =>
  leftovers < 1 && t('help.leftovers', { leftovers: leftovers + 1 });

/** Why a game ended as it did, where the rules are not the usual ones. */
export function describeEnding({ variant, position, steps }: Timeline): string | false {
  if (!variant.playedOut.isOver(position)) return t('result.majority');
  const isSwept = steps.at(-1)?.move?.events.some(({ type }) => type === 'sweep');
  return (isSwept || stonesInPlay(position.cells) > 0) && describeLeftovers(variant);
}

/** How a match stands, if the games are one. */
export function describeMatch(match: Match, voice: Voice): string | null {
  const { bestOf: count, draws, points } = match;
  const scores = scoreOf(match);
  const leader = PLAYERS.find((player) => scores[player] > scores[opponentOf(player)]) ?? null;
  const score = describeScore({ score: scores, winner: leader });
  if (count === null) return null;
  const winner = matchWinner(match);
  if (winner === 'draw') return t('result.match-drawn', { score });
  if (winner !== undefined) return t(points ? 'result.points' : 'result.games', { score });
  const standing =
    leader === null
      ? t('result.level', { score, count })
      : t('result.leads', { ...about(voice, leader), score, count });
  return points || draws === 0
    ? standing
    : `${standing} · ${t('result.replayed', { count: draws })}`;
}
