// Finds the files that a site loads from other servers, for `check` to list and for `localize` to copy.

import { isBuildersUrl } from '../site/builders-hosts';
import { contentEndOf, contentOf, contentStartOf, type SourceDocument } from './html/document';
import { attribute, findAll } from './html/query';
import { type UrlVisitor, visitCss, visitMatches, visitPage } from './references';

/** Returns the URL to write in the place of `url`, or nothing to leave it. */
export type RemoteVisitor = (url: URL) => Promise<string | undefined>;

const ENDINGS = [
  ...'avif bmp gif ico jfif jpeg jpg png svg tif tiff webp css js json eot otf ttf woff woff2'.split(' '),
  ...'m3u8 m4a m4s m4v mov mp3 mp4 ogg ogv ts vtt wav webm csv doc docx ics odt pdf ppt pptx rtf txt vcf xls xlsx zip'.split(
    ' ',
  ),
].join('|');
export const NAMES_A_FILE = new RegExp(String.raw`\.(${ENDINGS})$|/css2?$`, 'i');
const NAMES_A_PAGE = /\/$|\.(html?|jsp|php)$|^\/site\//;

// A name may hold spaces and brackets, so in loose text a URL ends where its file's ending does. JSON may escape slashes.
const SLASH = String.raw`\\?/`;
const IN_TEXT = new RegExp(
  String.raw`()((?:https?:|(?<![\w:/\\]))${SLASH}${SLASH}[\w.-]{1,200}(?::\d+)?${SLASH}` +
    String.raw`(?:(?:(?!//|&quot;)[^"<>\x60\\\n?#]|\\/){1,600}?\.(?:${ENDINGS})|(?:fonts/)?css2?(?=\?))(?:\?(?:(?!&quot;)[^\s"'<>\x60\\)])*)?)(?=$|[\s"'<\x60\\),;#&])`,
  'gi',
);
/** The builder's own snippets join its file server's address to a path. */
const JOINED = /(?:window\.)?rtCommonProps\[["']common\.resources\.cdn\.host["']\]\s*\+\s*(["'])(\/[\w./-]+)\1/g;
const JOINED_HOST = 'https://static.cdn-website.com';

export function remoteUrlOf(written: string, base?: URL): URL | undefined {
  const text = written.trim();
  if (!text || text.startsWith('#') || (!base && !/^(https?:)?\/\//i.test(text))) return undefined;
  const from = base ?? 'https://site.invalid';
  const url = URL.parse(text, from);
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

/** `base` is where the text itself came from, if that is another server. */
function visitorOfFiles(visit: RemoteVisitor, base?: URL): UrlVisitor {
  return async (written, kind) => {
    const url = remoteUrlOf(written, base);
    const isFile =
      url && (NAMES_A_FILE.test(url.pathname) || (kind === 'resource' && !NAMES_A_PAGE.test(url.pathname)));
    if (!isFile) return written;
    const { hash } = url;
    url.hash = '';
    const moved = await visit(url);
    return moved === undefined ? written : moved + hash;
  };
}

/** For scripts, JSON and feeds. */
export async function visitRemoteInText(text: string, visit: RemoteVisitor): Promise<string> {
  const visitFile = visitorOfFiles(visit);
  const visited = await visitMatches(text, IN_TEXT, 'guess', async (written) => {
    const url = written.replaceAll('\\/', '/').replaceAll('&amp;', '&');
    const moved = await visitFile(url, 'guess');
    return moved === url ? written : moved;
  });
  const moves = new Map<string, string | undefined>();
  for (const [, , path = ''] of visited.matchAll(JOINED)) moves.set(path, await visit(new URL(JOINED_HOST + path)));
  return visited.replace(JOINED, (joined, quote, path) => (moves.get(path) ? quote + moves.get(path) + quote : joined));
}

export const visitRemoteInCss = (css: string, visit: RemoteVisitor, base?: URL) =>
  visitCss(css, visitorOfFiles(visit, base));

/** A video's playlist names its parts on lines of their own, and in `URI` attributes. */
export const visitRemoteInPlaylist = (playlist: string, visit: RemoteVisitor, base: URL) =>
  visitMatches(playlist, /(^|URI=")((?<=")[^"]+|[^#\s"].*)/gm, 'resource', visitorOfFiles(visit, base));

/** Where a picture was deleted, the builder leaves its own bare address, which browsers still ask for. */
export const findDeletedPictures = (document: SourceDocument) =>
  findAll(document, 'img[src]').flatMap((element) => {
    const url = remoteUrlOf(attribute(element, 'src') ?? '');
    return url?.pathname === '/' && isBuildersUrl(url) ? { element, url } : [];
  });

/** Records an edit wherever a different URL comes back. */
export async function visitRemoteInPage(document: SourceDocument, visit: RemoteVisitor): Promise<void> {
  await visitPage(document, visitorOfFiles(visit), (text) => visitRemoteInText(text, visit));
  // The parser leaves what these hold out of the page's elements.
  for (const element of findAll(document, 'noscript, template')) {
    const content = contentOf(document, element);
    const visited = await visitRemoteInText(content, visit);
    if (visited !== content) document.edits.update(contentStartOf(element), contentEndOf(element), visited);
  }
}
