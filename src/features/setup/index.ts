export const loadNewGameDialog = () => import('./NewGameDialog.svelte');
