export { isFault, type Grade } from './grading';
export type { Review } from './review.svelte';
export { default as ReviewPanel } from './ReviewPanel.svelte';
export { default as SecondTries } from './SecondTries.svelte';
export { retryTask } from './verdicts';
export { default as MomentsView } from './MomentsView.svelte';
export { catchUp, reviewOf, reviewWhole } from './reviews';
