import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { text } from 'node:stream/consumers';

// WebDriver has no console events, so each page keeps its own list.
const RECORDER = `<script>window.problems = [];
addEventListener('error', (event) => problems.push(event.message));
addEventListener('unhandledrejection', (event) => problems.push(String(event.reason)));
for (const level of ['warn', 'error']) console[level] = (...words) => problems.push(words.join(' '));</script>`;

/**
 * The proxy that takes all of a browser's traffic. It passes on requests for `origin` alone, and lists the others in
 * `refused`. Those for which `fails(url)` is true get a 503.
 */
export async function startGateway(origin) {
  const gateway = { port: 0, refused: [], fails: (_url) => false, close: () => server.close().closeAllConnections() };

  const server = createServer((request, response) => {
    const { url, method } = request;
    if (!url.startsWith(`${origin}/`)) {
      gateway.refused.push(url);
      return response.writeHead(403).end();
    }
    if (gateway.fails(url)) return response.writeHead(503).end();

    const isPage = request.headers.accept?.startsWith('text/html');
    const headers = { ...request.headers, ...(isPage && { 'accept-encoding': 'identity' }) };
    const upstream = forward(url, { method, headers }, async (reply) => {
      // With nothing cached, every page asks for its chunks again, and so any of them can be made to fail.
      const { 'content-length': _, ...kept } = reply.headers;
      response.writeHead(reply.statusCode, { ...kept, 'cache-control': 'no-store' });
      if (isPage) response.end((await text(reply)).replace('</head>', `${RECORDER}</head>`));
      else reply.pipe(response);
    });
    request.pipe(upstream).on('error', () => response.destroy());
  });
  // With no listener for `connect`, Node closes every https tunnel.
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(gateway, { port: server.address().port });
}
