import { withWords } from '../../words/language.svelte';

export { GameStore, getGameInPlay, setGameInPlay } from './game-store.svelte';

export const loadLinkOpener = () => withWords(import('./open-link'));
export const loadOpponents = () => import('./Opponents.svelte');
