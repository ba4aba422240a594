export type { Additions, MenuEntry } from './additions';
export { stepsOf, type Step } from './controls';
export type { GameInPlay } from './game-in-play.svelte';
export { GameStore, getGameStore, setGameStore } from './game-store.svelte';
export { default as PlayScreen } from './PlayScreen.svelte';

export const loadRematch = () => import('./rematch-friend');
