<script lang="ts">
  import Icon from './Icon.svelte';

  interface Props {
    /** One of `icons`. */
    icon: string;
    label: string;
    onclick: () => void;
    disabled?: boolean;
    quiet?: boolean;
  }

  const { icon, label, onclick, disabled, quiet }: Props = $props();
</script>

<!-- It stays focusable when it runs out, as Undo does. -->
<button
  class={['button', 'round', { quiet }]}
  aria-label={label}
  title={label}
  aria-disabled={!!disabled}
  onclick={() => disabled || onclick()}
>
  <Icon path={icon} />
</button>
