export { GameStore, getGameInPlay, setGameInPlay } from './game-store.svelte';

export const loadLinkOpener = () => import('./open-link');
export const loadOpponents = () => import('./Opponents.svelte');
