<script lang="ts">
  import Icon, { type IconName } from './Icon.svelte';

  interface Props {
    icon: IconName;
    label: string;
    onclick: () => void;
    disabled?: boolean;
    primary?: boolean;
  }

  const { icon, label, onclick, disabled = false, primary = false }: Props = $props();
</script>

<!-- A button in the row under a board. It stays focusable when it runs out, as Undo does. -->
<button
  class={['button', { primary }]}
  aria-disabled={disabled}
  onclick={() => disabled || onclick()}
>
  <Icon name={icon} />
  {label}
</button>

<style>
  @media (max-width: 44rem), (max-height: 30rem) {
    button {
      flex: 1 1 auto;
      flex-direction: column;
      gap: 0;
      min-width: 52px;
      max-width: 9rem;
      padding: 0 4px;
      font-size: 0.75rem;
      line-height: 1.2;
      --icon: 1.25rem;
    }
  }
</style>
