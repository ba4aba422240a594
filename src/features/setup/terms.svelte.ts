import { t } from 'words:setup';
import { newClock, type TimeControl } from '../../game/game-clock';
import type { Usual } from '../../game/people';
import type { Both, Player } from '../../game/player';
import type { Game } from '../../game/record';
import { PRESETS, sameBoard, SMALL_RULES, type Rules } from '../../game/rules';
import type { Setup } from '../../game/setup';
import { variantOf } from '../../game/variant';
import { describeSetup } from '../../words/game';

const NAMED = [...PRESETS, { id: 'small', rules: SMALL_RULES, randomStart: false }] as const;
export const RULE_SETS = [...NAMED.map(({ id }) => id), 'custom' as const];
type RuleSet = (typeof RULE_SETS)[number];

export const describeTime = ([minutes, seconds]: TimeControl): string =>
  t('clock.time', { minutes, seconds });

/** The terms of the next game. They start as a person's usual ones, and never with a match or a head start. */
export class Terms {
  rules = $state.raw<Rules>()!;
  randomStart = $state(false);
  ruleSet = $state<RuleSet>('custom');
  /** The near player's. */
  seat = $state<Player>(0);
  bestOf = $state<Setup['bestOf']>(null);
  headStart = $state.raw<Setup['headStart']>(null);
  time = $state.raw<TimeControl | null>(null);
  unaided = $state(false);
  chosenPoints = $state<boolean>();
  /** Mangala is scored in points, until something else is chosen. */
  readonly points = $derived(this.chosenPoints ?? variantOf(this.rules.rule).traits.turkish);

  #ownRules: Rules | null;
  readonly #keep: (changes: Partial<Usual>) => void;

  /** `keep` hears of changes to the usual rules at once, since there are too many to lose to a stray tap. */
  constructor(
    { rules, randomStart, ownRules }: Usual,
    seat: Player,
    keep: (changes: Partial<Usual>) => void,
  ) {
    const preset = NAMED.find((each) => !rules.pie && sameBoard(each.rules, rules));
    [this.rules, this.randomStart, this.seat] = [rules, randomStart, seat];
    if (preset?.randomStart === randomStart) this.ruleSet = preset.id;
    this.#ownRules = ownRules;
    this.#keep = keep;
  }

  get setup(): Omit<Setup, 'near' | 'far'> {
    const { rules, randomStart, seat, bestOf, points, headStart } = this;
    return { rules, randomStart, seat, bestOf, points, headStart };
  }

  /** What a game gets besides its `setup`. */
  get conditions(): Pick<Game, 'clock' | 'unaided'> {
    return { clock: this.time && newClock(this.time), unaided: this.unaided };
  }

  get problem(): string | null {
    return this.headStart && this.rules.pie ? t('head-start.pie') : null;
  }

  chooseRules(ruleSet: RuleSet): void {
    const preset = NAMED.find(({ id }) => id === ruleSet);
    this.ruleSet = ruleSet;
    if (preset) [this.rules, this.randomStart] = [preset.rules, preset.randomStart];
    else if (this.#ownRules) [this.rules, this.randomStart] = [this.#ownRules, false];
    this.#keep({ rules: this.rules, randomStart: this.randomStart });
  }

  /** An answer to one of the questions that find a family's own rules. */
  answer({ rules = this.rules, randomStart = this.randomStart }: Partial<Setup>): void {
    [this.rules, this.#ownRules, this.randomStart] = [rules, rules, randomStart];
    this.#keep({ rules, ownRules: rules, randomStart });
  }

  giveHeadStart(to: 'near' | 'far' | 'none', stones = this.headStart?.stones ?? 3): void {
    this.headStart = to === 'none' ? null : { to, stones };
  }

  /** All of them in a line. `names` are the near player's and the far one's. */
  describe(names: Both<string>, isAlone: boolean): string {
    const { rules, seat, bestOf, points, headStart, time, unaided } = this;
    const starter = names[seat === 0 ? 0 : 1];
    return [
      isAlone
        ? t('terms', { rules: describeSetup(rules), first: seat === 0 })
        : t('terms.table', { rules: describeSetup(rules), name: starter }),
      bestOf && t('best-of', { count: bestOf }),
      bestOf && points && t('terms.points'),
      time && describeTime(time),
      unaided && t('match.unaided'),
      headStart &&
        t('terms.head-start', {
          name: names[headStart.to === 'near' ? 0 : 1],
          count: headStart.stones,
        }),
    ]
      .filter(Boolean)
      .join(' · ');
  }
}
