// Icon makers often save a favicon as a bitmap of 256 px with no compression, which outweighs the rest of a fast page.
import { readFile } from 'node:fs/promises';
import decodeIco from 'decode-ico';
import { html } from 'hono/html';
import sharp from 'sharp';
import { attribute, findAll } from '../../html/query';
import type { Draft } from '../draft';

const LIGHT_BYTES = 20_000;
const LARGEST_BYTES = 2_000_000;
/** A tab or a bookmark on the densest screen. */
const WIDTH = 96;

function toPng(ico: Buffer): Promise<Buffer> {
  const [largest] = decodeIco(ico).toSorted((a, b) => b.width - a.width);
  if (!largest) throw new Error('it holds no picture');
  const { type, data, width, height } = largest;
  const picture = sharp(data, type === 'png' ? {} : { raw: { width, height, channels: 4 } });
  return picture.resize({ width: WIDTH, withoutEnlargement: true }).png({ palette: true }).toBuffer();
}

async function lighterIcon(url: string, draft: Draft): Promise<string | undefined> {
  const file = await draft.findLocal(url);
  if (!file || !/\.ico$/i.test(file.path) || file.size < LIGHT_BYTES || file.size > LARGEST_BYTES) return undefined;
  try {
    const png = await toPng(await readFile(file.location));
    if (png.length >= file.size) return undefined;
    draft.savings.note('pictures', file.path, file.size, png.length);
    return draft.localUrl(draft.publish(await draft.cache.save(png, 'png', file.path)));
  } catch {
    return void draft.skip({ step: 'pictures', subject: file.path, reason: 'it is not an icon that can be read' });
  }
}

export async function lightenFavicon(draft: Draft): Promise<void> {
  const links = findAll(draft.document, 'link[rel~=icon i][href]');
  for (const link of links) {
    const href = await lighterIcon(attribute(link, 'href') as string, draft);
    if (!href) continue;
    draft.setAttribute(link, 'href', href);
    draft.setAttribute(link, 'type', 'image/png');
  }
  // What a browser asks for when the page names none.
  const implied = !links.length && (await lighterIcon('/favicon.ico', draft));
  if (implied) draft.earlyTags.push(`${html`<link rel="icon" type="image/png" href="${implied}">`}`);
}
