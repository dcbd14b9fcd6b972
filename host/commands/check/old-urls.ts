// Reads the addresses that a site had: from a sitemap, a plain list, or a spreadsheet's export.
import { readFile, stat } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { InputError } from '../../errors';
import { textOfMarkup } from '../../pages/html/query';
import { inMegabytes, LIMITS } from '../../site/limits';
import { decodeText } from '../../text/encoding';

const LOCATION = /<loc>([^<]*|\s*<!\[CDATA\[[^<>]*\]\]>\s*)<\/loc>/gi;
const WHOLE_ADDRESS = /^(https?:\/\/|\/)/i;
const WITHOUT_SCHEME = /^[\w-]+(\.[\w-]+)*\.(?!html?\b|php\b|aspx?\b|pdf\b)[a-z]{2,}(\/|$)/i;
const BULLET = /^([-*•]|\d+[.)])\s+/;
const LOOKS_LIKE_AN_ADDRESS = /^\S*\/\S*$|^\S+\.(html?|php|aspx?|pdf)$/i;

async function readBounded(file: string): Promise<string> {
  const limit = `${file} is past the limit of ${inMegabytes(LIMITS.listBytes)}`;
  if (/^https?:\/\//i.test(file))
    throw new InputError(`check makes no request. Save ${file} and give --old-urls the file`);
  const refuse = ({ code }: NodeJS.ErrnoException): never => {
    throw new InputError(
      code === 'ERR_BUFFER_TOO_LARGE' ? limit : `Cannot read the list of old addresses ${file} (${code})`,
    );
  };
  if ((await stat(file).catch(refuse)).size > LIMITS.listBytes) throw new InputError(limit);
  return readFile(file)
    .then((bytes) => (file.endsWith('.gz') ? gunzipSync(bytes, { maxOutputLength: LIMITS.listBytes }) : bytes))
    .then(decodeText, refuse);
}

function readSitemap(xml: string, file: string): string[] {
  const locations = [...xml.replace(/<!--.*?(-->|$)/gs, '').matchAll(LOCATION)].map(([, text = '']) =>
    text.includes('<![CDATA[') ? text.trim().slice(9, -3).trim() : textOfMarkup(text.replace(/&(?!#?\w+;)/g, '&amp;')),
  );
  if (/<sitemapindex\b/i.test(xml)) {
    const named = locations.slice(0, 3).join(', ');
    throw new InputError(`${file} is an index of other sitemaps. Save those (${named}), and give each with --old-urls`);
  }
  if (!/<\/urlset\s*>/i.test(xml)) throw new InputError(`${file} is no whole sitemap: it does not end with </urlset>`);
  return locations;
}

/** Of each row, the first cell that is an address. Titles, headers and counts are passed over. */
function readList(text: string, file: string): string[] {
  const lines = text
    .split(/\r\n|\r|\n/)
    .map((line) => line.replace(/^[\s\u200b]+|[\s\u200b]+$/g, '').replace(BULLET, ''));
  const isAddress = (cell: string) => WHOLE_ADDRESS.test(cell) || WITHOUT_SCHEME.test(cell);
  // An address may hold a comma, so only a file in which some line is more than an address is taken for a table.
  const filled = lines.filter((line) => line && !line.startsWith('#'));
  const separator = ['\t', ';', ',', '|'].find(
    (mark) => filled.filter((line) => line.includes(mark)).length > filled.length / 2,
  );
  const rows = Papa.parse<string[]>(filled.join('\n'), { delimiter: separator ?? '\t' }).data.map((row) =>
    row.map((cell) => cell.trim()),
  );
  const first = rows.findIndex((row) => row.some(isAddress));
  return rows.flatMap((row, index) => {
    const address = row.find(isAddress)?.replace(/\s+#.*/, '');
    if (address) return WHOLE_ADDRESS.test(address) ? address : `https://${address}`;
    const [cell = ''] = row;
    if (LOOKS_LIKE_AN_ADDRESS.test(cell) || (!separator && first >= 0 && index > first && /^[\w-]+$/.test(cell)))
      throw new InputError(`${file}: write "${cell.slice(0, 100)}" with a slash or https:// at its start`);
    return [];
  });
}

export async function readOldUrls(file: string): Promise<string[]> {
  const text = await readBounded(file);
  const isSitemap = /<(urlset|sitemapindex)\b/i.test(text);
  if (!isSitemap && /^\s*</.test(text))
    throw new InputError(`${file} is a page, or XML that is no sitemap. Save the sitemap itself`);
  const urls = isSitemap ? readSitemap(text, file) : readList(text, file);
  if (!urls.length) throw new InputError(`${file} holds no addresses. Give a sitemap, or one address on each line`);
  return urls;
}
