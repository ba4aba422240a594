export { default as OwnName } from './OwnName.svelte';
export { default as PersonDialog } from './PersonDialog.svelte';
