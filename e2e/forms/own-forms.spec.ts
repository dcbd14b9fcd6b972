import { build, check } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { publishedPage } from '../support/pages';
import { SUB_PATH, staticHost } from '../support/static-host';
import { expect } from '../support/test';
import { contactForm, formPage } from './markup';
import {
  attachFile,
  ENQUIRY,
  expectSent,
  pressSend,
  readInbox,
  readUploads,
  SKETCH,
  sendEnquiry,
  test,
} from './support';

const FIELDS = `<div class="dmforminput"><label for="who">Name</label><input name="who" id="who"></div>
  <div class="dmforminput"><label>Email<input type="email" name="email"></label></div>
  <div class="dmforminput"><label>Message<textarea name="type-of-work"></textarea></label></div>
  <div class="dmforminput"><label>Sketch<input type="file" name="file"></label><span class="fileLabel"></span></div>
  <input name="bot-field" hidden>`;
const NETLIFY = 'data-netlify="true" netlify-honeypot="bot-field"';

const ownForm = (attributes) => `<form ${attributes}>${FIELDS}<button>Send</button></form>`;
const SEND_AS_JSON = `<script>document.forms[0].onsubmit = async (event) => {
  event.preventDefault();
  const body = JSON.stringify({ ...Object.fromEntries(new FormData(event.target)), file: '', recaptchaToken: 'theirs' });
  const reply = await fetch(event.target.action, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body });
  document.title = (await reply.json()).ok ? 'Sent' : 'Failed';
}</script>`;

const SITE = {
  // As owners really leave them: the method in the action's place, and no name.
  'index.html': publishedPage({
    content: contactForm({ fields: FIELDS }).replace('method="post"', `action="POST" id="ask" ${NETLIFY}`),
  }),
  'quote.html': publishedPage({ content: ownForm(`name="quote" method="post" action="/thanks" ${NETLIFY}`) }),
  'thanks.html': publishedPage({ alias: 'thanks' }),
  'scripted.html': publishedPage({ content: ownForm('method="post" action="/api/contact"'), bodyEnd: SEND_AS_JSON }),
  'shop/order.html': publishedPage({ content: ownForm('method="post" action="send.php"') }),
};
const ADOPT = { adopt: ['/api/contact', '/shop/send.php'] };
const WITH_SKETCH = { ...ENQUIRY, Sketch: expect.stringMatching(/^\w{32}$/) };

async function sendWithFile(page, file = SKETCH) {
  await page.locator('[type=file]').setInputFiles(file);
  await sendEnquiry(page);
}

test("a builder's form that is marked for Netlify is sent in the page, with its file", async ({ page, visit }) => {
  const { url, data } = await visit(SITE);
  await attachFile(page);
  await expect(page.getByText(SKETCH.name)).toHaveCount(1);
  await sendEnquiry(page);
  await expectSent(page);
  expect(readInbox(data).map(({ answers }) => answers)).toEqual([WITH_SKETCH]);
  expect(await readUploads(url, data)).toEqual(['a tall mug']);
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('Netlify forms and adopted ones arrive once, with their labels and files', async ({ page, host }) => {
    const captcha = { provider: 'recaptcha', siteKey: 'key' };
    const { url, data } = await host(SITE, { forms: ADOPT, captcha, inbox: { unverified: 'refuse' } });
    await page.goto(url);
    await sendWithFile(page, { ...SKETCH, buffer: Buffer.alloc(10_485_761) });
    await expect(page.getByRole('main')).toHaveText(/was not sent.*10 MB or less.*Six mugs/s);

    const sketchOnDisk = `${folderWith({ 'mug.txt': SKETCH.buffer })}/mug.txt`;
    for (const path of ['/', '/shop/order.html']) {
      await page.goto(url + path);
      // Only a file on disk is sent again by a reload.
      await sendWithFile(page, sketchOnDisk);
      await expect(page.getByRole('heading')).toHaveText(/message was sent/);
      expect((await page.reload()).request().method()).toBe('POST');
    }
    await page.goto(`${url}/quote`);
    await sendWithFile(page);
    await expect(page).toHaveTitle('Test: thanks');
    expect(readInbox(data)).toMatchObject([
      { title: 'Ask us', page: `${url}/` },
      { page: `${url}/shop/order.html` },
      { title: 'quote', captcha: 'none' },
    ]);
    expect(readInbox(data)[2].answers).toEqual(WITH_SKETCH);
    expect(await readUploads(url, data)).toEqual(Array(3).fill('a tall mug'));
  });

  test('a form that is not adopted gives the visitor their text back', async ({ page, host }) => {
    const { url, data } = await host(SITE);
    for (const path of ['/scripted.html', '/shop/order.html']) {
      await page.goto(url + path);
      await sendEnquiry(page);
      await expect(page.getByRole('main')).toHaveText(/was not sent.*Message.*Six mugs/s);
    }
    expect(readInbox(data)).toEqual([]);
  });
});

test("an owner's script reaches an adopted path, from a built copy too", async ({ page, host, standIn }) => {
  const out = `${folderWith()}/out`;
  const staticOrigin = await standIn(staticHost(out));
  const { url, data } = await host(SITE, { forms: ADOPT, allowedOrigins: [staticOrigin] });
  await build({ site: folderWith({ ...SITE, 'porchlight.config.json': { forms: { ...ADOPT, host: url } } }), out });
  for (const [Name, root] of [
    ['Served', `${url}/`],
    ['Built', staticOrigin + SUB_PATH],
  ]) {
    await page.goto(`${root}scripted.html`);
    await page.getByLabel('Name').fill(Name);
    await pressSend(page);
    await expect(page).toHaveTitle('Sent');
  }
  const [served, built] = readInbox(data);
  expect(served.answers).toEqual({ Name: 'Served', Email: '', Message: '', Sketch: '', 'bot-field': '' });
  expect(built).toMatchObject({ page: `${staticOrigin}/scripted.html`, answers: { Name: 'Built' } });
});

test('only the forms that the pages or the config name are taken, and no password is stored', async ({ host }) => {
  const account = '<form netlify name="account"><input name="who"><input type="password" name="pin"></form>';
  const { url, data } = await host({ ...SITE, 'account.html': account });
  const statusOf = async (path, fields, headers) =>
    (await fetch(url + path, { method: 'POST', headers, body: new URLSearchParams({ who: 'Sam', ...fields }) })).status;
  expect(await statusOf('/api/contact')).toBe(404);
  expect(await statusOf('/', { 'form-name': 'made-up' })).toBe(404);
  expect(await statusOf('/', { 'form-name': 'ask', 'bot-field': 'Buy now' })).toBe(400);
  expect(await statusOf('/', { 'form-name': 'ask' }, { Origin: 'https://other.test' })).toBe(403);
  expect(await statusOf('/', { 'form-name': 'account', pin: 'sesame' })).toBe(200);
  expect(readInbox(data).map(({ answers }) => answers)).toEqual([{ who: 'Sam' }]);
});

test('check names each such form with its own advice, and not as a broken link', async () => {
  const config = { forms: { adopt: ['/shop/send.php'] } };
  const { findings } = await check({
    site: folderWith({ ...SITE, 'a.html': formPage(), 'porchlight.config.json': config }),
  });
  const named = findings.filter(({ kind }) => /own-form|broken-link/.test(kind));
  expect(Object.fromEntries(named.map(({ subject, advice }) => [subject, advice]))).toEqual({
    'Netlify form "ask"': expect.stringMatching(/serve takes it in.*add method="post" and remove its action/),
    'Netlify form "quote"': expect.stringMatching(/serve takes it in.*only on Netlify\.$/),
    '/api/contact': expect.stringMatching(/add "\/api\/contact" to forms.adopt/),
    '/shop/send.php': expect.stringMatching(/^porchlight serve takes it in/),
  });
});
