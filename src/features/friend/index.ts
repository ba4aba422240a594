export { default as InviteButton } from './InviteButton.svelte';
export { canPlayLive } from './live.svelte';
