<script lang="ts">
  import './marks.css';
  import './tools.css';

  /** Stands in the far player's place, on a board that is no game. */
  const { title }: { title: string } = $props();
</script>

<h1>{title}</h1>

<style>
  h1 {
    min-width: 0;
    padding-inline: 4px;
    font-size: clamp(min(1rem, 6vw), 2.4vh, 1.4rem);
    text-align: center;
    unicode-bidi: plaintext;
  }
</style>
