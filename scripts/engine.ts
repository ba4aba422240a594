import { createInterface } from 'node:readline';
import { respond } from './protocol';

// A reader that has gone away wants nothing more.
process.stdout.on('error', () => process.exit());

for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
  // Trimming also drops a byte-order mark.
  const request = line.trim();
  if (request !== '') console.log(JSON.stringify(respond(request)));
}
