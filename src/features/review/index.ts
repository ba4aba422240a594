export { helpMarker } from './help';
