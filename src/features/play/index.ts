import { withWords } from '../../words/language.svelte';

export type { GameInPlay } from './game-in-play.svelte';
export { GameStore, getGameStore, setGameStore } from './game-store.svelte';

export const loadLinkOpener = () => withWords(import('./open-link'));
