export { default as OpenGame } from './OpenGame.svelte';
export { default as SendButton } from './SendButton.svelte';
export { default as ShareDialog } from './ShareDialog.svelte';
export { default as ShareGame } from './ShareGame.svelte';
export { hasTurnToSend, sendToFriend, urlOf } from './outgoing';
export { openStudy } from './open-study';
