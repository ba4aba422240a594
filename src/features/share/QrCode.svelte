<script lang="ts">
  import { encode } from 'uqr';
  import { t } from 'words:share';

  const { text }: { text: string } = $props();

  /** The most bytes that the largest QR code holds. Links are ASCII. */
  const CAPACITY = 2953;

  const code = $derived(text.length <= CAPACITY ? encode(text, { ecc: 'L', border: 4 }) : null);
  const path = $derived(
    code?.data
      .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
      .join(''),
  );
</script>

{#if code}
  <svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={t('share.qr')}>
    <path d={path} />
  </svg>
{:else}
  <p class="note">{t('share.qr-too-long')}</p>
{/if}

<style>
  svg {
    width: min(100%, 16rem, 38dvh);
    aspect-ratio: 1;
    margin: auto;
    border-radius: var(--radius);
    background: #fff;
    fill: #000;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
</style>
