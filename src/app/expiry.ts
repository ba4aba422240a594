import { t } from 'words:library';
import { friendIn } from '../game/record';
import { withOutcome, type Slot } from '../storage/slots';
import { loadAllWords } from '../words/language.svelte';
import type { Services } from './services';

type Parts = Pick<Services, 'games' | 'installer' | 'notices' | 'preferences' | 'router'>;

/** A game that is being played at this device counts only at its end, so that no banner breaks into it. */
function isWorthKeeping(slot: Slot): boolean {
  if (slot.status !== 'saved') return false;
  const { moves, kind, notes } = slot.record;
  const isUnderWayByLink = !!friendIn(slot.record)?.knows && moves !== '';
  const isOver = withOutcome(slot).outcome.winner !== null;
  return isOver || isUnderWayByLink || kind === 'study' || notes !== '';
}

/** Tells a player in a Safari tab, once, that it deletes a site's data after seven days away. */
export class ExpiryWarning {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
    parts.games.watch((changes) => {
      if (changes === 'all' || !this.#isOwed) return;
      if (changes.some(({ slot }) => isWorthKeeping(slot))) void this.give();
    });
  }

  get #isOwed(): boolean {
    const { installer, preferences } = this.#parts;
    return installer.isSafariTab && !preferences.values.warnedOfExpiry;
  }

  /** For when there is something to lose. If its words cannot be fetched, the warning stays owed. */
  async give(): Promise<void> {
    const { notices, preferences, router } = this.#parts;
    if (
      !this.#isOwed ||
      !(await loadAllWords().then(
        () => true,
        () => false,
      ))
    )
      return;
    function run() {
      notices.dismiss('expiry');
      router.go({ screen: 'games', tab: 'backup' });
    }
    notices.post('expiry', { text: t('expiry'), action: { label: t('expiry.keep'), run } });
    await preferences.change({ warnedOfExpiry: true }, { quiet: true });
  }
}
