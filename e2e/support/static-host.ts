import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { lookup } from 'mrmime';

export const SUB_PATH = '/clients/bakery/';

/** Answers as a plain static host does, with `folder` under a sub-path. What it cannot find goes in `misses`. */
export function staticHost(folder, misses = []) {
  return (request, response) => {
    const pathname = decodeURIComponent(new URL(request.url, 'http://host').pathname);
    const file = path.join(folder, pathname.slice(SUB_PATH.length), pathname.endsWith('/') ? 'index.html' : '');
    if (request.method === 'GET' && pathname.startsWith(SUB_PATH) && existsSync(file) && statSync(file).isFile()) {
      return response.setHeader('content-type', lookup(file) ?? 'application/octet-stream').end(readFileSync(file));
    }
    if (pathname !== '/favicon.ico') misses.push(pathname);
    response.writeHead(404).end();
  };
}
