import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { lookup } from 'mrmime';

export const SUB_PATH = '/clients/bakery/';

/**
 * How hosts treat `/about`, after the table in slorber/trailing-slash-guide. `findsHtml`: it tries `about.html` first.
 * `slash`: what it does about a folder's slash. `dropsHtml`: it redirects `/about.html` and `/about/index.html` to the
 * short form. `fallsBackHome`: with no 404 page, it sends the home page.
 */
export const HOST_KINDS = {
  'GitHub Pages': { findsHtml: true, slash: 'adds' },
  'Cloudflare Pages': { findsHtml: true, slash: 'adds', dropsHtml: true, fallsBackHome: true },
  Vercel: { slash: 'ignores' },
  'Vercel with clean URLs and no slash': { findsHtml: true, slash: 'strips', dropsHtml: true },
  'a plain web server': { slash: 'adds' },
};

/** Answers as a static host does, with `folder` under `base`. What it cannot find goes in `misses`. */
export function staticHost(folder, misses = [], { base = SUB_PATH, ...kind } = {}) {
  const { findsHtml, slash, dropsHtml, fallsBackHome } = kind;
  const fileAt = (pathname) => {
    const file = `${pathname}/`.startsWith(base) && path.join(folder, decodeURIComponent(pathname).slice(base.length));
    return file && existsSync(file) && statSync(file).isFile() ? file : undefined;
  };

  function answerFor(pathname) {
    if (fileAt(pathname)) {
      const short = dropsHtml && pathname.replace(/(index)?\.html$/, '');
      return short && short !== pathname ? { location: short } : { file: fileAt(pathname) };
    }
    const stem = pathname.replace(/\/$/, '');
    const [index, hasSlash] = [fileAt(`${stem}/index.html`), stem !== pathname];
    if (hasSlash) return slash === 'strips' && index && stem ? { location: stem } : { file: index };
    if (findsHtml && fileAt(`${stem}.html`)) return { file: fileAt(`${stem}.html`) };
    if (slash === 'adds' && index) return { location: `${stem}/` };
    return { file: slash && index };
  }

  return (request, response) => {
    const { pathname, search } = new URL(request.url, 'http://host');
    const send = (status, file) =>
      response
        .writeHead(status, { 'content-type': lookup(file) ?? 'application/octet-stream' })
        .end(readFileSync(file));
    const { file, location } = request.method === 'GET' ? answerFor(pathname) : {};
    if (location) return response.writeHead(301, { location: location + search }).end();
    if (file) return send(200, file);
    if (pathname !== '/favicon.ico') misses.push(decodeURIComponent(pathname));
    if (slash && fileAt(`${base}404.html`)) return send(404, fileAt(`${base}404.html`));
    return fallsBackHome ? send(200, fileAt(`${base}index.html`)) : response.writeHead(404).end();
  };
}
