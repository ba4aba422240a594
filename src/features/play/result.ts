import { t } from 'words:menu';
import { opponentOf } from '../../game/player';
import { computerIn, isUnsent } from '../../game/record';
import { headStartOf } from '../../game/origin';
import { helpInWin, starIn } from '../../game/standings';
import { sentences } from '../../words/catalogue';
import { describeEnding, describeMatch } from '../../words/endings';
import { about, type Voice } from '../../words/game';
import { hasTurnToSend } from '../share';
import type { Ending } from './ending.svelte';

export type WayOn = 'send' | 'claim' | 'again' | 'next-opponent' | 'rematch' | 'review' | 'advice';

const mustSend = ({ game: { record } }: Ending) => hasTurnToSend(record) && isUnsent(record);

const isLoss = ({ game, cheer }: Ending) =>
  game.outcome.winner !== 'draw' && !cheer && game.record.kind !== 'watched';

/** The one obvious next step, and then at most two others. */
export function waysOn(ending: Ending): WayOn[] {
  const { record } = ending.game;
  const watched = record.kind === 'watched';
  const canReview = record.moves !== '';
  const canLearn = watched || (isLoss(ending) && !ending.wasHopeless);
  const { nextOpponent, isChilds } = ending;
  const offersAnother = !!nextOpponent && nextOpponent !== computerIn(record);
  const ways: (WayOn | false)[] = isChilds
    ? ['again', !!ending.advice && 'advice', offersAnother && 'rematch']
    : [
        mustSend(ending) && 'send',
        !!nextOpponent && (offersAnother ? 'next-opponent' : 'rematch'),
        canReview && canLearn && !ending.midMatch && 'review',
        (!ending.advice || !nextOpponent) && 'rematch',
        canReview && 'review',
        hasTurnToSend(record) && 'send',
        watched && 'claim',
        !!ending.advice && 'advice',
      ];
  return [...new Set(ways.filter((way) => way !== false))];
}

/** All that the result card says, but the score. */
export function describeResult(ending: Ending, voice: Voice) {
  const { game, cheer } = ending;
  const rating = !ending.isChilds && ending.rating;
  const { record, outcome } = game;
  const { winner } = outcome;
  const watched = record.kind === 'watched';
  const help = helpInWin(record, outcome);
  const mark = !watched && starIn(record, outcome);
  const headStart = headStartOf(record);
  const { matchWinner } = ending;
  // In points, a drawn game can decide a match.
  const champion = matchWinner === 'draw' ? undefined : matchWinner;
  const afterLoss = ending.wasHopeless ? t('unbeatable') : record.moves && t('result.review');
  const notes = [
    !record.forfeit && describeEnding(game.timeline),
    headStart &&
      t('result.head-start', { ...about(voice, headStart.player), count: headStart.stones }),
    help && help !== 'headStart' && t(`result.${help}`),
    watched && t('result.watched'),
    mustSend(ending) ? t('result.unsent') : isLoss(ending) && afterLoss,
  ];
  return {
    headline:
      champion !== undefined
        ? t('result.match', { ...about(voice, champion), cheer: game.here.includes(champion) })
        : winner === 'draw' || winner === null
          ? t('result.drawn')
          : t('result.won', { ...about(voice, winner), cheer }),
    standing: describeMatch(ending.match, voice),
    prize: sentences(
      mark && `★ ${t('result.mark', { mark, name: voice.names[opponentOf(record.near)] })}`,
      ending.collected && t('result.collected'),
    ),
    rating:
      rating &&
      t('result.rating', {
        rating: rating.rating,
        way: Math.sign(rating.gain) + 1,
        by: Math.abs(rating.gain),
      }),
    notes: ending.isChilds ? [] : notes.filter((note): note is string => !!note),
  };
}
