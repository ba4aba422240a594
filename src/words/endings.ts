import { t } from 'words:menu';
import { opponentOf, PLAYERS } from '../game/player';
import { stonesInPlay } from '../game/position';
import type { Match } from '../game/record';
import { matchWinner } from '../game/match';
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
  const { wins, bestOf: count } = match;
  if (count === null) return null;
  const leader = PLAYERS.find((player) => wins[player] > wins[opponentOf(player)]) ?? null;
  const score = describeScore({ score: wins, winner: leader });
  if (matchWinner(match) !== undefined) return t('result.games', { score });
  if (leader === null) return t('result.level', { score, count });
  return t('result.leads', { ...about(voice, leader), score, count });
}
