import { speak } from '../../src/words/language.svelte';

await speak('en', true);
