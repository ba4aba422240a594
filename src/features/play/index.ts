export { GameStore, getGameInPlay, setGameInPlay } from './game-store.svelte';
export { default as NewGameDialog } from './NewGameDialog.svelte';

export const loadLinkOpener = () => import('./open-link');
