#!/usr/bin/env node
// Plain JavaScript, because an installed `kalah` has no compiler beside it.
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const HELP = `Usage: kalah [--port PORT] [--host HOST]

Serves the Kalah app. Open the address that it prints.

  --port PORT  the port to listen on; 0 picks a free one (default: 4173)
  --host HOST  the address to listen on (default: localhost);
               0.0.0.0 lets other devices on your network in
  --help       show this`;

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(`kalah: ${message}`);
  process.exit(1);
}

function readOptions() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', default: '4173' },
        host: { type: 'string', default: 'localhost' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    fail(`${/** @type {Error} */ (error).message}\nSee kalah --help.`);
  }
}

const { port, host, help } = readOptions();
const site = fileURLToPath(new URL('../dist', import.meta.url));

if (help) {
  console.log(HELP);
  process.exit(0);
}
if (!/^\d+$/.test(port) || Number(port) > 65535) {
  fail(`--port must be a number from 0 to 65535, not "${port}".`);
}
if (host === '') fail('--host needs an address, such as localhost.');
if (!existsSync(`${site}/index.html`)) fail('the app is not built yet. Run npm run build.');

// `dev` reads the folder on each request, so a rebuild is served without a restart.
const serve = sirv(site, { dev: true, etag: true });
const server = createServer((request, response) => {
  // A server may ignore ranges. The app needs none, and sirv throws on a backward one.
  delete request.headers.range;
  serve(request, response);
});
server.on('error', (/** @type {NodeJS.ErrnoException} */ error) =>
  fail(
    error.code === 'EADDRINUSE'
      ? `port ${port} is in use. Choose another with --port.`
      : `cannot listen on ${host}:${port} (${error.message}).`,
  ),
);
server.listen(Number(port), host, () => {
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`Kalah is at http://${host.includes(':') ? `[${host}]` : host}:${address.port}/`);
});
