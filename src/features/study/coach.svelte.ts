import { untrack } from 'svelte';
import type { Services } from '../../app/services';
import type { Link } from '../../game/link';
import { timelineOf } from '../../game/record';
import { saveReview } from '../../storage/reviews';
import { Review } from '../review';
import { Analyser } from './analyser.svelte';
import type { helpMarker } from './help';
import type { Study } from './study.svelte';

export const TABS = ['moves', 'analyse', 'review', 'openings'] as const;
export type Tab = (typeof TABS)[number];

/** Sets the engine to work for the tab on show, and for no other. It must be made inside a component. */
export class Coach {
  tab = $state<Tab>('moves');
  visible = $state(!document.hidden);
  readonly analyser: Analyser;
  /** What a review is of: a game's own moves, or else the main line. */
  readonly reviewed: Link;
  readonly review: Review;

  constructor(
    study: Study,
    { engine, storage }: Pick<Services, 'engine' | 'storage'>,
    help: ReturnType<typeof helpMarker>,
  ) {
    const { saved, review: stored } = study.source;
    const isGame = saved && !study.isSaved && study.original.moves !== '';
    let latest: Review | undefined;
    this.analyser = new Analyser(engine);
    this.reviewed = $derived(isGame ? study.original : study.game);
    const moves = $derived(this.reviewed.moves);
    this.review = $derived(
      (latest = new Review(
        engine,
        timelineOf({ ...study.original, moves }),
        untrack(() => latest?.found) ?? stored,
      )),
    );

    $effect(() => {
      const { timeline } = study;
      if (this.tab === 'analyse') untrack(() => this.analyser.analyse(timeline));
    });
    $effect(() => {
      if (this.tab === 'analyse' && this.visible) untrack(() => this.analyser.resume());
      else untrack(() => this.analyser.pause());
      return () => this.analyser.pause();
    });

    $effect(() => {
      if (this.tab !== 'review') return;
      const { review } = this;
      untrack(() => void review.run());
      return () => review.stop();
    });
    $effect(() => {
      if (this.tab !== 'review' || !saved) return;
      const { review } = this;
      if (review.status === 'done' && stored?.moves === moves && stored.analyses.every(Boolean))
        return;
      const keep = () => void saveReview(storage, saved.key, review.found, review.insight);
      if (review.status === 'done') untrack(keep);
      else return keep;
    });

    $effect(() => {
      if (this.tab === 'moves') return;
      const shown = this.tab === 'review' ? this.review.timeline : study.timeline;
      untrack(() => help.notePosition(shown));
    });
    const showsEngine = $derived(this.tab !== 'moves');
    $effect(() => {
      if (showsEngine && study.original.id) untrack(() => void help.noteGame(study.original.id!));
    });
  }
}
