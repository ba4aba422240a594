import { untrack } from 'svelte';
import type { Services } from '../../app/services';
import { timelineOf } from '../../game/record';
import { saveReview } from '../../storage/reviews';
import { Review } from '../review';
import { Analyser } from './analyser.svelte';
import type { Help } from './help.svelte';
import type { Study } from './study.svelte';

type Work = 'analyse' | 'review';

/** Sets the engine to work on the position, or on the whole game while its review is open. It must be made inside a component. */
export class Coach {
  work = $state<Work>('analyse');
  visible = $state(!document.hidden);
  readonly analyser: Analyser;
  /** Of the main line. */
  readonly review: Review;
  /** That work, or in its place the question whether it may help a game that is still in play. */
  readonly showing: Work | 'question';
  readonly acceptHelp: () => void;

  constructor(study: Study, { engine, storage }: Pick<Services, 'engine' | 'storage'>, help: Help) {
    const { notebook, source } = study;
    const stored = source.review;
    let latest: Review | undefined;
    this.analyser = new Analyser(engine);
    this.review = $derived(
      (latest = new Review(
        engine,
        timelineOf({ ...study.original, moves: study.mainLine }),
        untrack(() => latest?.found) ?? stored,
      )),
    );
    const shown = $derived(this.work === 'review' ? this.review.timeline : study.timeline);
    this.showing = $derived(help.gamesHelpedBy(shown).length > 0 ? 'question' : this.work);
    this.acceptHelp = () => help.agreeTo(shown);

    $effect(() => {
      const { timeline } = study;
      if (this.showing === 'analyse') untrack(() => this.analyser.analyse(timeline));
    });
    $effect(() => {
      if (this.showing === 'analyse' && this.visible) untrack(() => this.analyser.resume());
      else untrack(() => this.analyser.pause());
      return () => this.analyser.pause();
    });

    $effect(() => {
      if (this.showing !== 'review') return;
      const { review } = this;
      untrack(() => void review.run());
      return () => review.stop();
    });
    $effect(() => {
      if (this.showing !== 'review' || !notebook.isSaved) return;
      const { review } = this;
      const isStored = stored?.moves === study.mainLine && stored.analyses.every(Boolean);
      if (review.status === 'done' && isStored) return;
      const keep = () => void saveReview(storage, notebook.key, review.found, review.insight);
      if (review.status === 'done') untrack(keep);
      else return keep;
    });
  }
}
