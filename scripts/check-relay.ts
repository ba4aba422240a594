// Makes sure that the relay's server is there, before any test needs it.
import { getRelay } from './get-relay';

try {
  getRelay();
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
