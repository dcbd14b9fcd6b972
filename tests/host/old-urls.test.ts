import { gzipSync } from 'node:zlib';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { readOldUrls } from '../../host/commands/check/old-urls';
import { folderWith } from '../support/folders';

const test = suite('lists of old addresses');

const URLS = ['https://a.test/', 'https://a.test/thé?a=1&b=2', 'https://a.test/salt,pepper'];
const SITEMAP = `<?xml version="1.0"?><urlset><!-- <url><loc>https://a.test/no</loc></url> -->
  <url><loc> ${URLS[0]} </loc><image:image><image:loc>https://a.test/a.jpg</image:loc></image:image></url>
  <url><loc>https://a.test/th&#233;?a=1&amp;b=2</loc></url><url><loc><![CDATA[${URLS[2]}]]></loc></url></urlset>`;

const read = (content, name = 'old') => readOldUrls(`${folderWith({ [name]: content })}/${name}`);

test('a sitemap, a list and a spreadsheet give the same addresses', async () => {
  const forms = [
    SITEMAP,
    URLS.join('\n'),
    `\ufeffOld pages\r\n\r\n# Saved in spring\r\n${URLS.map((url) => `- ${url} `).join('\r\n')}\r\n`,
    Buffer.from(`\ufeff${URLS.join('\r\n')}`, 'utf16le'),
    `Top pages,Clicks\n${URLS.map((url) => `"${url}",12`).join('\n')}`,
    `Title;Address\n${URLS.map((url) => `A page;${url}`).join('\n')}`,
    URLS.map((url) => url.replace('https://', '')).join('\n'),
  ];
  for (const form of forms) assert.equal(await read(form), URLS, `${form}`);
  assert.equal(await read(gzipSync(SITEMAP), 'sitemap.xml.gz'), URLS);
});

test('what cannot be read as addresses is refused with its cause', async () => {
  const faults = [
    [
      '<sitemapindex><sitemap><loc>https://a.test/posts.xml</loc></sitemap></sitemapindex>',
      /index of other sitemaps.*posts\.xml/,
    ],
    [SITEMAP.slice(0, -30), /no whole sitemap/],
    ['<!doctype html><a href="/about">', /is a page/],
    ['/about\ncontact', /write "contact" with a slash/],
    ['Nothing here', /holds no addresses/],
  ];
  for (const [content, message] of faults) assert.match(await read(content).then(String, String), message);
});

test.run();
