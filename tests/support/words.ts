import { setLanguage } from '../../src/words/language.svelte';

await setLanguage('en', true);
