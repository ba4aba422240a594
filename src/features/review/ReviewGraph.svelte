<script lang="ts">
  import { t } from 'words:review';
  import { moveNumber } from '../../game/move-number';
  import { opponentOf, type Player } from '../../game/player';
  import { wholeStones } from '../../game/position';
  import { certaintyOf } from '../../words/coach';
  import { about, type Voice } from '../../words/game';
  import { isFault } from './grading';
  import type { Review } from './review.svelte';

  interface Props {
    review: Review;
    voice: Voice;
    /** Up is good for this player. */
    near: Player;
    at: number;
    ongo: (at: number) => void;
  }

  const { review, voice, near, at, ongo }: Props = $props();

  const values = $derived(
    review.values.map((each) => each && { ...each, value: near === 0 ? each.value : -each.value }),
  );
  const last = $derived(values.length - 1);
  const reach = $derived(Math.max(6, ...values.map((each) => Math.abs(each?.value ?? 0))));
  const x = (length: number) => (100 * length) / Math.max(1, last);
  const y = (length: number) => 50 - (44 * values[length]!.value) / reach;
  const known = $derived([...values.keys()].filter((length) => values[length]));

  const segments = (proven: boolean) =>
    known
      .filter((to) => values[to - 1] && (values[to - 1]!.proven && values[to]!.proven) === proven)
      .map((to) => `M${x(to - 1)} ${y(to - 1)}L${x(to)} ${y(to)}`)
      .join('');
  const area = $derived(
    `${x(known[0] ?? last)},50 ${known.map((length) => `${x(length)},${y(length)}`).join(' ')} 100,50`,
  );
  const faults = $derived(
    review.judged
      .filter(({ judgement }) => isFault(judgement))
      .map(({ index }) => `M${x(index + 1)} ${y(index + 1)}h0.01`)
      .join(''),
  );
  const standing = $derived.by(() => {
    const here = values[at];
    const numberOf = (length: number) => (length > 0 ? moveNumber(review.timeline, length - 1) : 0);
    const place = { at: numberOf(at), last: numberOf(last) };
    if (!here) return t('replay.move', place);
    const { kind } = certaintyOf(review.values[at]!);
    const lead = wholeStones(here.value);
    const leader = about(voice, lead > 0 ? near : opponentOf(near));
    const told = { ...leader, ...place, count: Math.abs(lead), kind };
    return t(lead === 0 ? 'graph.even' : 'graph.ahead', told);
  });
</script>

<figure>
  <div class="plot" dir="ltr">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <polygon points={area} />
      <path class="axis" d="M0 50h100" />
      <path class="cursor" d="M{x(at)} 0v100" />
      <path class="line" d={segments(true)} />
      <path class="line dashed" d={segments(false)} />
      <path class="faults" d={faults} />
    </svg>
    <!-- The graph is a slider, so that touch, keys and screen readers all move through the game. -->
    <input
      type="range"
      min="0"
      max={last}
      value={at}
      aria-label={t('graph')}
      aria-valuetext={standing}
      oninput={(event) => ongo(event.currentTarget.valueAsNumber)}
    />
  </div>
  <figcaption class="note">
    <b>{standing}</b>
    <span>{t('graph.legend', about(voice, near))}</span>
  </figcaption>
</figure>

<style>
  .plot {
    position: relative;
    height: clamp(4.5rem, 11vmin, 8rem);
    padding: 0 6px;
    border-radius: 0.5rem;
    background: var(--table);
  }

  .plot:has(:focus-visible) {
    outline: 3px solid var(--accent);
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
  }

  path {
    vector-effect: non-scaling-stroke;
  }

  polygon {
    fill: var(--accent);
    opacity: 0.16;
  }

  .axis {
    stroke: var(--line);
  }

  .cursor {
    stroke: currentColor;
    stroke-width: 1.5;
  }

  .line {
    stroke: var(--accent);
    stroke-width: 2.2;
    stroke-linecap: round;
  }

  .dashed {
    stroke-width: 1.6;
    stroke-linecap: butt;
    stroke-dasharray: 3 3;
  }

  .faults {
    stroke: var(--bad);
    stroke-width: 7;
    stroke-linecap: round;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: ew-resize;
  }

  figcaption {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 0.5rem;
    font-size: 0.75rem;
  }
</style>
