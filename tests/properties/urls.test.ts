import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { parseDocument } from '../../host/pages/html/document';
import { visitCss, visitPage } from '../../host/pages/references';
import { relativeUrl, resolveLocalUrl } from '../../host/site/urls';
import { forAll, textOf } from './support';

const test = suite('properties of URLs in a site');

const segment = textOf([...'aB é😀#?:,\'"()%&+;=@', '%20', '.b'], 3).map((text) => `${text}x`);
const sitePath = fc.array(segment, { minLength: 1, maxLength: 4 }).map((segments) => segments.join('/'));
const anyUrl = textOf([...'/\\.:?#%a \t\n[@', '..', '//', 'http:', '%2e', '%2F', '\0']);

test('a relative URL leads to its target, for us and for a browser under any sub-path', () =>
  forAll(sitePath, sitePath, (target, from) => {
    const url = relativeUrl(target, from);
    assert.equal(resolveLocalUrl(url, from), { path: target, suffix: '' });
    const page = `https://site.test/sub/${from.split('/').map(encodeURIComponent).join('/')}`;
    assert.is(decodeURIComponent(new URL(url, page).pathname), `/sub/${target}`);
  }));

test('a URL is taken for local only if a browser would stay on the site', () =>
  forAll(
    anyUrl,
    (url) => !resolveLocalUrl(url, 'a/b.html') || new URL(url.trim(), 'https://site.test/').host === 'site.test',
  ));

test('a moved URL is found again whole, wherever it stands in a page', () => {
  const places = [
    '<a href=old>',
    "<img src='old'>",
    '<img srcset="old 1x, old 2x">',
    '<p style="background:url(old)">',
    `<p style="background:url('old')">`,
    '<style>@import "old"; a { background: URL( old ) }</style>',
    '<meta http-equiv=refresh content="0; url=old">',
    '<svg><use xlink:href="old"/></svg>',
    '<b><a href=old></b>text</a>',
  ];
  return forAll(fc.array(fc.constantFrom(...places), { maxLength: 4 }), sitePath, async (chosen, target) => {
    const moved = relativeUrl(target, 'index.html');
    const document = parseDocument(chosen.join(''));
    await visitPage(document, async () => moved);
    const found = new Set();
    await visitPage(parseDocument(`${document.edits}`), async (url) => found.add(url) && url);
    assert.equal([...found], chosen.length ? [moved] : []);
  });
});

test('a visit that moves nothing leaves any style sheet and any page as it was', () => {
  const pieces = [...'"\'() ,a/>', 'url(', '@import ', '<style>', '<img srcset=', '<p style=', '<script>', 'location='];
  return forAll(textOf(pieces, 20), async (text) => {
    const stay = async (url) => url;
    assert.is(await visitCss(text, stay), text);
    const document = parseDocument(text);
    await visitPage(document, stay);
    assert.is(`${document.edits}`, text);
  });
});

test.run();
