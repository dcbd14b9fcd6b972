import { text } from 'node:stream/consumers';
import { publishedPage } from '../support/pages';
import { expect } from '../support/test';
import { BASIC_FIELDS, FILE_CONTROL, field, formPage } from './markup';
import {
  attachFile,
  ENQUIRY,
  expectSent,
  expectUnsent,
  pressSend,
  readInbox,
  SKETCH,
  sendEnquiry,
  test,
} from './support';

const PAGE = formPage({ fields: BASIC_FIELDS + field(4, 'Sketch', FILE_CONTROL, { required: true }) });

test('a form and its file go to a host on another origin, if that host allows it', async ({ page, host, standIn }) => {
  let pages;
  const staticOrigin = await standIn(async (request, response) => {
    const reply = await fetch(pages.url + request.url);
    response.writeHead(reply.status, { 'Content-Type': reply.headers.get('content-type') }).end(await reply.text());
  });
  const inbox = await host({ 'index.html': publishedPage() }, { allowedOrigins: [staticOrigin] });
  pages = await host(
    { 'index.html': PAGE, 'plain.html': formPage() },
    { staticHost: true, forms: { host: inbox.url } },
  );

  await page.goto(`${pages.url}/plain`);
  await sendEnquiry(page);
  await expect(page.getByText('Failed')).toBeVisible();
  expect(readInbox(inbox.data)).toEqual([]);

  await page.goto(`${staticOrigin}/index.html?from=card#form`);
  await attachFile(page);
  await sendEnquiry(page);
  await expectSent(page);
  expect(readInbox(inbox.data)).toMatchObject([
    {
      page: `${staticOrigin}/index.html?from=card`,
      answers: { ...ENQUIRY, Sketch: expect.stringMatching(/^\w{32}$/) },
    },
  ]);
});

test('a form service gets the answers under their labels, and a file it cannot take is waived', async ({
  page,
  visit,
  standIn,
}) => {
  const received = [];
  const service = await standIn(async (request, response) => {
    received.push([
      request.method,
      request.headers.accept,
      Object.fromEntries(new URLSearchParams(await text(request))),
    ]);
    response.writeHead(200, { 'Access-Control-Allow-Origin': '*' }).end('{"ok":true}');
  });
  await visit(PAGE, { config: { staticHost: true, forms: { service } } });
  await page.locator('[type=file]').setInputFiles(SKETCH);
  await expect(page.getByRole('alert')).toHaveText(/cannot take files/);
  await sendEnquiry(page);
  await expectSent(page);
  expect(received).toEqual([['POST', 'application/json', { ...ENQUIRY, Sketch: '', form_title: 'Ask us' }]]);
});

test('with no endpoint the visitor is told, in their language, and nothing is posted', async ({
  page,
  visit,
  logs,
}) => {
  const strings = { en: { 'form.noEndpoint': 'Please ring us.' } };
  const { data } = await visit(formPage(), { config: { staticHost: true, strings } });
  await sendEnquiry(page);
  await expect(page.getByText('Please ring us.')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveText('Failed');
  await expectUnsent(page);
  await pressSend(page);
  expect(logs[0]).toContain('set forms.host or forms.service');
  expect(readInbox(data)).toEqual([]);
});
