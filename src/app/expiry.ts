import { t } from 'words:library';
import { friendIn } from '../game/record';
import { withOutcome, type Slot } from '../storage/slots';
import type { Services } from './services';

type Parts = Pick<Services, 'games' | 'notices' | 'people' | 'preferences' | 'router'>;

/** A game that is being played at this device counts only at its end, so that no banner breaks into it. */
function isWorthKeeping(slot: Slot): boolean {
  if (slot.status !== 'saved') return false;
  const { moves, kind, notes } = slot.record;
  const isUnderWayByLink = !!friendIn(slot.record)?.knows && moves !== '';
  const isOver = withOutcome(slot).outcome.winner !== null;
  return isOver || isUnderWayByLink || kind === 'study' || notes !== '';
}

/** Tells a player in a Safari tab that it deletes a site's data after seven days away, once they have something to lose. */
export function warnOfExpiry({ games, notices, people, preferences, router }: Parts): void {
  function warn(): void {
    if (preferences.values.warnedOfExpiry) return;
    notices.post('expiry', { text: t('expiry'), action: { label: t('expiry.keep'), run } });
    void preferences.change({ warnedOfExpiry: true }, { quiet: true });
  }

  function run(): void {
    notices.dismiss('expiry');
    router.go({ screen: 'games', tab: 'backup' });
  }

  if (games.inPlay?.record.moves || people.current.done.length > 0) warn();
  games.watch(
    (changes) => changes !== 'all' && changes.some(({ slot }) => isWorthKeeping(slot)) && warn(),
  );
}
