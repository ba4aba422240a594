<script lang="ts">
  interface Props {
    name: string;
    score: number;
    /** What this player is doing, if it is their turn. */
    status: string | null;
    detail?: string | null;
    upsideDown?: boolean;
  }

  const { name, score, status, detail, upsideDown = false }: Props = $props();
</script>

<p class={{ active: status !== null, upsideDown }}>
  <bdi>{name}</bdi>
  {#if detail && !status}<span>{detail}</span>{/if}
  <b>{score}</b>
  {#if status}<span>{status}</span>{/if}
</p>

<style>
  p {
    display: flex;
    align-items: baseline;
    gap: 0.5em;
    min-width: 0;
    padding: 0.15em 0.85em;
    border: 2px solid transparent;
    border-radius: 2em;
    background: var(--raised);
    font-size: clamp(0.9rem, 2.1vh, 1.2rem);
    white-space: nowrap;
  }

  .active {
    background: var(--accent);
    color: var(--on-accent);
  }

  bdi {
    min-width: 1.5em;
    overflow: hidden;
    font-weight: 500;
    text-overflow: ellipsis;
  }

  b {
    font-size: 1.2em;
    line-height: 1.2;
    font-variant-numeric: tabular-nums;
  }

  span {
    font-size: 0.85em;
  }

  .upsideDown {
    rotate: 180deg;
  }

  @media (forced-colors: active) {
    .active {
      border: 4px solid Highlight;
    }
  }
</style>
