<script lang="ts">
  import Icon from './Icon.svelte';

  interface Props {
    /** One of `icons`. */
    icon: string;
    label: string;
    onclick: () => void;
    disabled?: boolean;
    primary?: boolean;
  }

  const { icon, label, onclick, disabled, primary }: Props = $props();
</script>

<!-- A button in the row under a board. It stays focusable when it runs out, as Next does. -->
<button
  class={['button', { primary }]}
  aria-disabled={!!disabled}
  onclick={() => disabled || onclick()}
>
  <Icon path={icon} />
  {label}
</button>

<style>
  /* Four fill the row, so a fifth narrows them and leaves the first where it was. */
  button {
    flex: 1 1 auto;
    max-width: 12rem;
  }

  @media (max-width: 44rem), (max-height: 30rem) {
    button {
      flex-direction: column;
      gap: 0;
      min-width: 52px;
      padding: 0 4px;
      font-size: 0.75rem;
      line-height: 1.2;
      --icon: 1.25rem;
    }
  }
</style>
