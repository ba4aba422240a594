import { untrack } from 'svelte';
import { t } from 'words:friend';
import { t as setup } from 'words:setup';
import * as icons from '../../app/controls/icons';
import { personHere } from '../../app/person-here';
import type { Services } from '../../app/services';
import type { Reaction } from '../../game/live-message';
import { friendIn, nameIn } from '../../game/record';
import { sentences } from '../../words/catalogue';
import { about, describeRules, describeSetup, type Caption, type Voice } from '../../words/game';
import { stepsOf, type GameInPlay, type GameStore, type MenuEntry, type Step } from '../play';
import { changeSides } from './host';
import { canPlayLive, liveOf, secretOf, type Live } from './live.svelte';

/** The relay cannot say that a friend has gone, so after this long without their turn the table doubts it. */
const QUIET_MS = 120_000;
const BUBBLE_MS = 4000;

/** What the table shows and offers in a game with a friend. It must be made inside a component. */
export class FriendTable {
  /** The reactions on show. */
  mine = $state<Reaction>();
  theirs = $state<Reaction>();

  readonly #game: () => GameInPlay;
  readonly #services: Services;
  readonly #store: GameStore;
  #isQuiet = $state(false);
  /** The key of a game whose player, having chosen links, is being asked again. */
  #askedAgain = $state<string>();
  #live = $state.raw<Live>();

  readonly #friend = $derived.by(() => friendIn(this.#game().record)!);

  readonly status = $derived.by(() => {
    const { key, record, over, awaits } = this.#game();
    const status = secretOf(record) ? (this.#live?.statusOf(record) ?? null) : 'links';
    if (status === 'asked' || (status === 'links' && this.#askedAgain === key))
      return over ? 'links' : 'asked';
    if (status === 'forgotten' && awaits !== 'friend') return 'live';
    return status === 'live' && this.#isQuiet ? 'quiet' : status;
  });
  readonly #isAgreed = $derived(![null, 'links', 'asked'].includes(this.status));

  /** Whether the person here has been invited, and is yet to answer. */
  readonly #isInvited = $derived.by(() => {
    const { awaits, timeline, you } = this.#game();
    const hasMoved = timeline.steps.some(({ player }) => player === you);
    return (
      this.#friend.mySeat === 'assumed' &&
      !hasMoved &&
      (awaits === 'move' || this.status === 'asked')
    );
  });

  // The name is saved as it is typed, which must not take its field away.
  readonly asksName = $derived.by(
    () =>
      this.#isInvited &&
      untrack(() => personHere(this.#game(), this.#services.people)?.name === null),
  );

  /** What the step `own` is. */
  readonly own = $derived.by(() => {
    const { controller, playback } = this.#game();
    const isWaiting = controller === 'link' && !playback.busy;
    const { tag, mySeat } = this.#friend;
    if (this.status === null || (this.status === 'asked' && this.#isInvited)) return null;
    if (this.status === 'absent' && controller && mySeat === 'host' && tag === null) return 'send';
    if (isWaiting && this.status !== 'live') return 'send';
    return this.status === 'live' || this.status === 'quiet' ? 'react' : null;
  });

  readonly steps: Step[] = $derived.by(() => {
    const game = this.#game();
    const plain = stepsOf(game);
    const swap = plain.filter((step) => step === 'swap');
    if (this.status === 'asked' && this.#isInvited) return swap;
    if (this.own === 'send') return game.canUndo ? ['undo', 'own'] : ['own', ...swap];
    if (this.own === 'react')
      return swap.length > 0 ? ['own', 'swap'] : [...plain.slice(0, 1), 'own'];
    return this.asksName ? plain.slice(-1) : plain;
  });

  constructor(game: () => GameInPlay, services: Services, store: GameStore) {
    this.#game = game;
    this.#services = services;
    this.#store = store;
    const { clock, preferences } = services;

    // Storage may fail, and then no other news of a move comes.
    $effect.pre(() => {
      if (secretOf(game().record)) untrack(() => (this.#live = liveOf(services, store)).sync());
    });
    const waitingSince = $derived(game().awaits === 'friend' ? game().record.updatedAt : null);
    $effect(() => {
      this.#isQuiet = false;
      if (waitingSince === null) return;
      const left = Math.min(QUIET_MS, waitingSince + QUIET_MS - clock.now());
      return clock.after(Math.max(1, left), () => (this.#isQuiet = true));
    });
    $effect(() => {
      const { key, word } = this.#live?.reaction ?? {};
      if (key !== game().key) return;
      this.#live!.reaction = undefined;
      if (preferences.values.reactions) this.theirs = word;
    });
    for (const side of ['mine', 'theirs'] as const)
      $effect(() => this[side] && clock.after(BUBBLE_MS, () => (this[side] = undefined)));
  }

  /** What the sender of an invitation chose besides the rules. */
  get terms(): string {
    const { match, unaided } = this.#game().record;
    return [
      match?.bestOf && t('best-of', { count: match.bestOf }),
      match?.points && setup('terms.points'),
      unaided && setup('match.unaided'),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  get hook(): 'on' | 'off' | undefined {
    if (secretOf(this.#game().record))
      return this.#isAgreed && this.#live!.isReachedFor(this.#game().record) ? 'on' : 'off';
  }

  get menu(): MenuEntry[] {
    const [game, store, { people }] = [this.#game(), this.#store, this.#services];
    const { visiting, mySeat, player } = this.#friend;
    const name = nameIn(game.record, player, people) ?? t('friend', { number: 1 });
    const mayAsk =
      this.status === 'links' && !!secretOf(game.record) && canPlayLive(this.#services);
    const entries: (MenuEntry | false)[] = [
      mayAsk && [icons.live, t('join'), () => (this.#askedAgain = game.key)],
      this.#isAgreed && [icons.letter, t('leave'), () => this.decline()],
      !this.#isAgreed &&
        (visiting
          ? [icons.letter, t('menu.by-link'), () => store.setVisiting(game, false)]
          : [icons.together, t('menu.play-here'), () => store.setVisiting(game, true)]),
      !this.#isAgreed &&
        !visiting &&
        mySeat !== 'host' && [
          icons.swap,
          t('menu.other-side', { name }),
          () => changeSides(game, store, people),
        ],
    ];
    return game.over ? [] : entries.filter((each) => !!each);
  }

  caption(plain: Caption, voice: Voice): Caption {
    const { record, hint, controller, playback, awaits } = this.#game();
    const { status } = this;
    const friend = about(voice, this.#friend.player);
    const spoken = plain.spoken ?? plain.shown;
    if (hint) return plain;
    if (this.#isInvited) {
      const named = nameIn(record, this.#friend.player, this.#services.people) !== null;
      return {
        shown: (status !== 'asked' && this.terms) || plain.shown,
        aboutFar: t('glance.invites', { rules: describeRules(record.rules) }),
        spoken: sentences(
          t('told.invites', {
            ...friend,
            named,
            rules: [describeSetup(record.rules), this.terms].filter(Boolean).join(' · '),
          }),
          spoken,
        ),
      };
    }
    const isPlain = status === null || status === 'links' || status === 'asked';
    const aboutFar = isPlain ? undefined : t(`status.${status}`);
    const isAboutFriend = status === 'absent' || status === 'left' || status === 'quiet';
    const trouble =
      !isPlain && status !== 'live' && `${isAboutFriend ? `${friend.name}: ` : ''}${aboutFar}.`;
    if (controller !== 'link' || playback.busy || status === null || status === 'live')
      return { ...plain, aboutFar, spoken: sentences(spoken, trouble) };
    const next = t(
      awaits === 'send'
        ? 'told.send'
        : isPlain || record.moves === ''
          ? 'told.sent'
          : 'told.unsure',
    );
    return { shown: next, aboutFar, spoken: sentences(spoken, trouble, next) };
  }

  join(): void {
    this.#askedAgain = undefined;
    this.#live!.join(this.#game());
  }

  decline(): void {
    this.#askedAgain = undefined;
    this.#live!.leave(this.#game());
  }

  /** One at a time, which also keeps within the relay's limit. */
  async react(word: Reaction): Promise<void> {
    if (this.mine) return;
    this.mine = word;
    if (await this.#live!.react(this.#game(), word)) return;
    this.mine = undefined;
    this.#services.notices.pop(t('react.failed'), { problem: true });
  }
}
