import { readFile } from 'node:fs/promises';
import { createService } from '../src/engine/service';
import { RULES } from '../src/game/rules';

/** The app's engine in this process. Importing this gives it the weights for every rule. */
export const service = createService(async (file) => new Uint8Array(await readFile(file)).buffer);

await Promise.all(RULES.map(service.prepare));
