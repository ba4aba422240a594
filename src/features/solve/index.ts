export { Entry } from './entry.svelte';
export { default as PositionEntry } from './PositionEntry.svelte';
