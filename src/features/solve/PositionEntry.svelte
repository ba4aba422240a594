<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { t } from 'words:solve';
  import IconButton from '../../app/controls/IconButton.svelte';
  import * as icons from '../../app/controls/icons';
  import { getServices } from '../../app/services';
  import { Playback } from '../../board/playback.svelte';
  import type { Seating } from '../../board/table-options';
  import Table from '../../board/Table.svelte';
  import TableTitle from '../../board/TableTitle.svelte';
  import { plainDigits } from '../../game/digits';
  import { cellOf, pitOfCell, seatOfCell } from '../../game/position';
  import { begin, playerAt } from '../../game/timeline';
  import { isShortcut } from '../../platform/screen';
  import { about } from '../../words/game';
  import type { Entry } from './entry.svelte';
  import EntryOptions from './EntryOptions.svelte';
  import Keypad from './Keypad.svelte';

  interface Props {
    title: string;
    entry: Entry;
    /** Its first player is South. */
    seating: Seating;
    back: Snippet;
    ondone: () => void;
  }

  const { title, entry, seating, back, ondone }: Props = $props();
  const playback = new Playback(getServices());
  const { rules, cells, turn, cursor, isAlike } = $derived(entry.draft);
  let hasOptions = $state(false);

  // A half-entered board has an empty row, and must not be swept as a finished game is.
  const shown = $derived.by(() => {
    const position = { cells, turn };
    return { ...begin(rules, position), start: position, position, over: false };
  });
  $effect.pre(() => untrack(playback.show.bind(playback, shown)));

  const caption = $derived.by(() => {
    if (entry.problem) return { shown: entry.problem, coach: 'wrong' };
    const owner = about(seating.voice, playerAt(shown, seatOfCell(cells, cursor)));
    const cell = entry.isAtStore ? 'store' : 'pit';
    const place = { ...owner, pit: pitOfCell(cells, cursor) + 1, count: cells[cursor]! };
    return {
      shown: t(`ask.${cell}`),
      spoken: `${t(`board.${cell}`, place)} ${t(`ask.${cell}`)}`,
      coach: 'going',
    };
  });

  function typeKey(event: KeyboardEvent) {
    const key = plainDigits(event.key);
    if (!isShortcut(event)) return;
    if (/^\d$/.test(key)) entry.type(Number(key));
    else if (key === '+') entry.addTen();
    else if (key === 'Backspace') entry.erase();
    else if (key === 'Enter' && !(event.target as Element).matches('button, a')) ondone();
    else return;
    // The board would take a digit for a move.
    event.preventDefault();
  }

  function paste({ clipboardData }: ClipboardEvent) {
    if (!hasOptions) entry.paste(clipboardData?.getData('text') ?? '');
  }
</script>

<svelte:window onkeydowncapture={typeKey} onpaste={paste} />

{#snippet heading()}<TableTitle {title} />{/snippet}

{#snippet menu()}
  <IconButton icon={icons.more} label={t('options')} quiet onclick={() => (hasOptions = true)} />
{/snippet}

{#snippet steps()}
  {#if !entry.isAtStore}<button
      class="button alike"
      aria-pressed={isAlike}
      onclick={() => entry.setAlike(!isAlike)}
    >
      {t('alike')}
    </button>{/if}
  <IconButton icon={icons.check} label={t('done')} onclick={ondone} />
{/snippet}

{#snippet tools()}<Keypad {entry} />{/snippet}

<div class="entry">
  <Table
    {playback}
    {seating}
    board={{
      state: 'waiting',
      playable: false,
      numbered: false,
      marks: {},
      cursor,
      onplay: (pit, seat) => entry.pointAt(cellOf(cells, seat, pit)),
    }}
    {caption}
    slots={{ back, title: heading, menu, steps, tools }}
  />
</div>

{#if hasOptions}
  <EntryOptions {entry} names={seating.voice.names} onclose={() => (hasOptions = false)} />
{/if}

<style>
  .entry {
    display: contents;
  }

  /* The keypad needs the room that a coach's face and longer words would have. */
  .entry :global(.foot.coach .edge.near) {
    min-height: 3.1rem;
  }

  /* Whatever the keypad leaves of a phone's height, the board stays upright. */
  @media (orientation: portrait) {
    .entry :global(.table > .board) {
      container-type: size;
    }

    .entry :global(.space) {
      max-width: 98cqh;
      margin-inline: auto;
    }
  }

  .entry :global(.near .face) {
    display: none;
  }

  .entry :global(.table .steps > button.alike) {
    width: auto;
    max-width: 6.5rem;
    font-size: 0.8125rem;
  }

  .alike[aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
    text-decoration: underline;
  }
</style>
