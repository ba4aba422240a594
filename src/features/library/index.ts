export { default as BackupCard } from './BackupCard.svelte';
