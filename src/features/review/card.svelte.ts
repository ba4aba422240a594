import { t } from 'words:review';
import type { PitMarks } from '../../board/cell-views';
import { Playback, type Stage } from '../../board/playback.svelte';
import type { ValuedChoice } from '../../engine/real-game';
import { pause } from '../../game/clock';
import { ABOUT_REASON } from '../../game/skills';
import type { Seat } from '../../game/position';
import { advance, follow, SWAP, type Choice } from '../../game/timeline';
import { sentences } from '../../words/catalogue';
import { about, describeRefusal, type Caption, type Voice } from '../../words/game';
import { isFault, judge, reasonForFault } from './grading';
import type { Moment } from './moments';
import { replyIn } from './verdicts';

/** How long a line's first and last boards are left to be looked at. */
const LOOK_MS = { before: 700, after: 1100 };

type Stand = 'asked' | 'missed' | 'showing-played' | 'showing-better' | 'told';

/** One moment on the board. A mistake is first asked as a question, and then its two lines are played. */
export class Card {
  readonly moment: Moment;
  readonly playback: Playback;
  stand = $state<Stand>('asked');

  readonly #stage: Stage;
  readonly #voice: Voice;
  /** The better choice that the player found for themselves, if they did. */
  #found = $state.raw<ValuedChoice>();
  #work = new AbortController();

  constructor(stage: Stage, moment: Moment, voice: Voice) {
    this.#stage = stage;
    this.#voice = voice;
    this.moment = moment;
    this.playback = new Playback(stage);
    this.playback.show(moment.before);
    if (!('reason' in moment)) this.stand = 'told';
  }

  get isAsking(): boolean {
    return this.stand === 'asked' || this.stand === 'missed';
  }

  /** The choice that was a fault and the good one, as far as they are to be shown now. */
  get #choices(): { wrong?: Choice; right?: Choice } {
    const { moment, stand } = this;
    if (moment.kind === 'clean') return {};
    const { played, best } = moment.judgement;
    if (moment.kind === 'found') return { right: played.choice };
    const right = (this.#found ?? best).choice;
    if (stand === 'showing-better') return { right };
    return stand === 'told' ? { wrong: played.choice, right } : { wrong: played.choice };
  }

  /** It must hold of the two lines that are shown, so a better move of the player's own gets its own. */
  get #reason() {
    const { moment } = this;
    if (!('reason' in moment)) return null;
    return this.#found
      ? reasonForFault(moment.before, { ...moment.judgement, best: this.#found })
      : moment.reason;
  }

  get marks(): PitMarks {
    const isAtStart = this.playback.timeline.steps.length === this.moment.before.steps.length;
    const marked = isAtStart ? (['wrong', 'right'] as const) : [];
    return Object.fromEntries(
      marked.flatMap((mark) => {
        const pit = this.#choices[mark];
        const shown = { badge: { text: SIGNS[mark], mark }, spoken: t(`mark.${mark}`) };
        return pit === undefined || pit === SWAP ? [] : [[pit, shown]];
      }),
    );
  }

  /** Signs stand for the pits, except to a screen reader. */
  get caption(): Caption {
    const { wrong, right } = this.#choices;
    const sign = (choice: Choice | undefined, mark: keyof typeof SIGNS) =>
      choice === SWAP ? t('card.swap') : SIGNS[mark];
    const named = (choice: Choice = 0) =>
      choice === SWAP ? t('card.swap') : t('card.pit', { pit: choice + 1 });
    return {
      shown: this.#words({ wrong: sign(wrong, 'wrong'), right: sign(right, 'right') }),
      spoken: capitalised(this.#words({ wrong: named(wrong), right: named(right) })),
      coach:
        this.stand === 'missed'
          ? 'wrong'
          : this.#found || !('reason' in this.moment)
            ? 'solved'
            : 'going',
    };
  }

  /** A tap on a pit. Gives why it is refused, if it is. */
  choose(choice: Choice, seat?: Seat): string | void {
    const { moment } = this;
    if (moment.kind === 'clean') return;
    if (!this.isAsking || moment.kind === 'found') return this.show();
    const tried = advance(moment.before, choice, seat);
    if (!tried.ok) return describeRefusal(tried, this.#voice, moment.player);
    const judgement = judge(choice, moment.analyses);
    if (isFault(judgement)) {
      this.#stage.cue('refuse');
      return void (this.stand = 'missed');
    }
    this.#found = judgement.played;
    this.show();
  }

  /** Plays what the move led to, and for a mistake what the better one does. */
  show(): void {
    const { moment } = this;
    if (moment.kind === 'clean') return;
    this.stop();
    const { played, best } = moment.judgement;
    const lines: [Stand, readonly Choice[]][] =
      moment.kind === 'found'
        ? [['showing-better', played.line]]
        : [
            ['showing-played', played.line],
            ['showing-better', (this.#found ?? best).line],
          ];
    void this.#play(lines, this.#work.signal);
  }

  /** Goes straight to what there is to tell. */
  skip(): void {
    this.stop();
    this.playback.show(this.moment.before);
    this.stand = 'told';
  }

  stop(): void {
    this.#work.abort();
    this.#work = new AbortController();
  }

  async #play(lines: [Stand, readonly Choice[]][], signal: AbortSignal): Promise<void> {
    const { moment, playback } = this;
    const isLater = this.#reason && 'isLater' in ABOUT_REASON[this.#reason.reason];
    for (const [stand, whole] of lines) {
      const line = isLater ? whole : [whole[0]!, ...replyIn(moment.before, whole)];
      this.stand = stand;
      playback.show(moment.before);
      await pause(this.#stage.clock, LOOK_MS.before);
      if (signal.aborted) return;
      playback.show(follow(moment.before, line), line.length);
      await playback.settled();
      await pause(this.#stage.clock, LOOK_MS.after);
      if (signal.aborted) return;
    }
    this.skip();
  }

  #words(signs: { wrong: string; right: string }): string {
    const { moment, stand } = this;
    const mover = { ...signs, ...about(this.#voice, moment.player) };
    if (moment.kind === 'clean') return t('card.clean', mover);
    if (moment.kind === 'found')
      return sentences(
        t('card.found', mover),
        t(`card.gap.${moment.gapIs}`, { count: moment.gap }),
      );
    if (stand === 'asked') {
      const isSwap = moment.judgement.played.choice === SWAP;
      return sentences(t(isSwap ? 'told.swapped' : 'card.played', mover), t('card.asked'));
    }
    const praise = !!this.#found && t('card.yes');
    if (stand === 'showing-played') return sentences(praise, t('card.showing-played'));
    if (stand !== 'told') return t(`card.${stand}`, signs);

    const [{ judgement }, reason] = [moment, this.#reason];
    const { proof, loss } = judgement;
    return sentences(
      proof === 'result'
        ? t('card.cost-result', { ...signs, win: judgement.best.least > 0 })
        : t('card.cost', { ...signs, count: loss, exact: proof === 'stones' }),
      reason
        ? t(`card.${ABOUT_REASON[reason.reason].gist}`, { ...signs, count: reason.stones })
        : t('card.better', signs),
    );
  }
}

/** A pit's name may start a sentence. */
const capitalised = (text: string) =>
  text.replace(/(^|[.!?] )\p{Ll}/gu, (start) => start.toUpperCase());

const SIGNS = { wrong: '✕', right: '✓' };
