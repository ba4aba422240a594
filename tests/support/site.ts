import { createServer } from 'node:http';
import sirv from 'sirv';

/** Serves a build under a sub-path on the loopback address, as GitHub Pages would. */
export async function serveSite(folder = 'dist', subPath = '/games/kalah') {
  let serve = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${subPath}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(subPath.length);
    serve(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${subPath}/`,
    deploy: (next) => (serve = sirv(next, { dev: true })),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
