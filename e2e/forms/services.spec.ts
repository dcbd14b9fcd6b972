// Each stand-in keeps the rules that its service documents.
import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { build } from '../../dist/host.js';
import { folderWith } from '../../tests/support/folders';
import { SUB_PATH, staticHost } from '../support/static-host';
import { expect } from '../support/test';
import { formPage } from './markup';
import { ENQUIRY, expectSent, expectUnsent, readInbox, sendEnquiry, test } from './support';

const CORS = { 'Access-Control-Allow-Origin': '*' };

async function fieldsOf(request) {
  const headers = { 'Content-Type': request.headers['content-type'] };
  return Object.fromEntries(await new Response(await buffer(request), { headers }).formData());
}

test('Web3Forms gets its key and form data, and its refusal is no success', async ({ page, visit, standIn }) => {
  const received = [];
  const url = await standIn(async (request, response) => {
    const fields = await fieldsOf(request);
    if (fields.access_key !== 'right') return response.writeHead(400, CORS).end('{"success":false}');
    received.push(fields);
    if (/urlencoded/.test(request.headers['content-type'])) return response.writeHead(301, { Location: '/ok' }).end();
    response.writeHead(200, CORS).end('{"success":true}');
  });
  const withKey = (key) => ({ config: { staticHost: true, forms: { service: { provider: 'web3forms', key, url } } } });
  await visit(formPage(), withKey('wrong'));
  await sendEnquiry(page);
  await expect(page.getByText('Failed')).toBeVisible();
  await expectUnsent(page);

  await visit(formPage(), withKey('right'));
  await sendEnquiry(page);
  await expectSent(page);
  const { Email: email, ...others } = ENQUIRY;
  expect(received).toEqual([{ ...others, email, access_key: 'right', subject: 'Ask us', form_title: 'Ask us' }]);
});

test('Formspree gets the field that sets Reply-To', async ({ page, visit, standIn }) => {
  const received = [];
  const url = await standIn(async (request, response) => {
    received.push(await fieldsOf(request));
    response.writeHead(200, CORS).end('{"ok":true}');
  });
  await visit(formPage(), { config: { staticHost: true, forms: { service: { provider: 'formspree', url } } } });
  await sendEnquiry(page);
  await expectSent(page);
  expect(received).toMatchObject([{ email: ENQUIRY.Email, Message: ENQUIRY.Message, _subject: 'Ask us' }]);
});

test('Netlify finds the form in a built page and keeps its answers; under serve the host does', async ({
  page,
  visit,
  standIn,
}) => {
  const config = { forms: { service: { provider: 'netlify' } } };
  const site = folderWith({ 'index.html': formPage(), 'porchlight.config.json': config });
  const out = `${folderWith()}/out`;
  await build({ site, out });
  const [deployed = ''] = /<form[^>]*data-netlify.*?<\/form>/s.exec(readFileSync(`${out}/index.html`, 'utf8')) ?? [];
  const [formName, ...declared] = [...deployed.matchAll(/ name="([^"]*)"/g)].map(([, name]) => name);
  const received = [];
  const netlify = await standIn(async (request, response) => {
    if (request.method === 'GET') return staticHost(out)(request, response);
    const fields = await fieldsOf(request);
    if (!formName || fields['form-name'] !== formName) return response.writeHead(404).end();
    received.push(Object.fromEntries(Object.entries(fields).filter(([name]) => declared.includes(name))));
    response.writeHead(200, { 'Content-Type': 'text/html' }).end('<!doctype html><title>Thank you!</title>');
  });
  await page.goto(netlify + SUB_PATH);
  await sendEnquiry(page);
  await expectSent(page);
  const summary = `Name: ${ENQUIRY.Name}\nEmail: ${ENQUIRY.Email}\nMessage: ${ENQUIRY.Message}`;
  expect(received).toMatchObject([{ 'dmform-3': ENQUIRY.Message, form_summary: summary }]);

  const { data } = await visit(site);
  await sendEnquiry(page);
  await expectSent(page);
  expect(readInbox(data)).toMatchObject([{ answers: ENQUIRY }]);
});
