import { renderToReadableStream } from 'react-dom/server';
import { App, PAGES } from './app';

/** Nothing for an address that is no page. */
export async function render(path: string) {
  const page = PAGES.find((candidate) => candidate.path === path);
  return page && { title: page.title, html: await renderToReadableStream(<App path={path} />) };
}
