<script lang="ts">
  import { wholeStones } from '../../game/position';
  import type { Value } from '../../game/value';
  import { certaintyOf, describeValue, signedValue } from '../../words/coach';

  const { value, text = signedValue(value) }: { value: Value; text?: string } = $props();
  const stones = $derived(wholeStones(value.value));
</script>

<span
  class={['value', certaintyOf(value).kind, { behind: stones < 0, level: stones === 0 }]}
  role="img"
  aria-label={describeValue(value)}
>
  {text}
</span>

<style>
  span {
    flex: none;
    min-width: 3em;
    padding: 0.05em 0.5em;
    border-radius: 1em;
    font-weight: 700;
    text-align: center;
    white-space: nowrap;
  }
</style>
