// React renders the pages. Everything else goes to a Porchlight host: files, video ranges, forms and uploads.
import { readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { pipeline, Readable } from 'node:stream';
import { serve } from 'porchlight/host';
import { render } from './dist/server/render.js';

const host = await serve({ site: 'dist/client', data: '.porchlight-data', port: 0 });
const [before, after] = readFileSync('dist/client/index.html', 'utf8').split('<!--app-->');

function passToHost(incoming, response) {
  const { method, url: path, headers } = incoming;
  const passed = request(host.url, { method, path, headers }, (reply) => {
    pipeline(reply, response.writeHead(reply.statusCode, reply.headers), () => {});
  });
  passed.on('error', () => response.destroy());
  incoming.pipe(passed);
}

async function* pageAround({ title, html }) {
  yield before.replace('</head>', `<title>${title}</title></head>`);
  yield* html;
  yield after;
}

const server = createServer(async (incoming, response) => {
  const page = incoming.method === 'GET' && (await render(incoming.url.split('?')[0]));
  if (!page) return passToHost(incoming, response);
  response.setHeader('Content-Type', 'text/html; charset=utf-8');
  pipeline(Readable.from(pageAround(page)), response, () => {});
});

server.listen(process.env.PORT ?? 4180, '127.0.0.1', () => {
  console.log(`Listening on http://127.0.0.1:${server.address().port}`);
  console.log('Read the enquiries with: npx porchlight inbox');
});
