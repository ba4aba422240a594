export { default as PasteLink } from './PasteLink.svelte';
export { default as ShareDialog } from './ShareDialog.svelte';
export { default as ShareGame } from './ShareGame.svelte';
export { linkTo, sentenceFor, urlOf } from './outgoing';
