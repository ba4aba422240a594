<script lang="ts">
  interface Props {
    label: string;
    note?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  const { label, note, checked, onchange }: Props = $props();
</script>

<label>
  <span>
    {label}
    {#if note}<span class="note">{note}</span>{/if}
  </span>
  <input type="checkbox" {checked} onchange={(event) => onchange(event.currentTarget.checked)} />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    min-height: 44px;
    font-weight: 500;
    cursor: pointer;
  }

  span {
    display: block;
    min-width: 0;
  }

  input {
    flex: none;
    width: 46px;
    height: 28px;
    margin: 0;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: radial-gradient(circle, var(--muted) 9px, #0000 10px) left / 26px no-repeat
      var(--table);
    appearance: none;
    cursor: inherit;
    transition: background-position 0.15s;
  }

  input:checked {
    background: radial-gradient(circle, var(--on-accent) 10px, #0000 11px) right / 26px no-repeat
      var(--accent);
  }

  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
