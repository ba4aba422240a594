import { untrack } from 'svelte';
import type { Services } from '../../app/services';
import { reviewOf, type Review } from '../review';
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
  readonly showing: Work | 'question' | 'forbidden' | 'nothing';
  readonly acceptHelp: () => void;

  constructor(study: Study, services: Services, help: Help) {
    const { notebook, source } = study;
    let latest: Review | undefined;
    this.analyser = new Analyser(services.engine);
    this.review = $derived(
      (latest = reviewOf(
        { key: notebook.key, record: { ...study.original, moves: study.mainLine } },
        services,
        untrack(() => latest?.found) ?? source.review,
      )),
    );
    const shown = $derived(this.work === 'review' ? this.review.timeline : study.timeline);
    this.showing = $derived.by(() => {
      if (this.work === 'analyse' && !services.preferences.values.showsValues) return 'nothing';
      const helped = help.gamesHelpedBy(shown);
      if (helped.some(({ record }) => record.unaided)) return 'forbidden';
      return helped.length > 0 ? 'question' : this.work;
    });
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
      // Saving a study gives its review somewhere to be kept, so that runs it again.
      const goesOn = notebook.isSaved && (review.timeline.over || !!study.game.forfeit);
      untrack(() => void review.run());
      return () => goesOn || review.stop();
    });
  }
}
