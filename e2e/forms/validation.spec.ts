import { publishedPage } from '../support/pages';
import { expect, expectAccessible, recordChunks } from '../support/test';
import { BASIC_FIELDS, choices, contactForm, FILE_CONTROL, field, formPage, SEND_URL } from './markup';
import { expectSent, fillEnquiry, formReady, pressSend, readInbox, sendEnquiry, test } from './support';

const required = { required: true };
const SELECT = '<select NAME><option value="" selected disabled hidden></option><option>Blue</option></select>';

test('each kind of required field says what is wrong, and the first is focused and shown', async ({ page, visit }) => {
  const fields = [
    BASIC_FIELDS,
    '<div style="height:2000px"></div>',
    field(4, 'Glaze', SELECT, required),
    field(5, 'Days', choices('checkbox', 'checkbox', ['Mon', 'Tue']), required),
    field(6, 'Size', choices('radio', 'radio', ['Small', 'Large']), required),
    field(7, 'Terms', choices('optin', 'checkbox', ['Agreed']), required),
    field(8, 'Sketch', FILE_CONTROL, required),
  ].join('');
  const { data } = await visit(formPage({ fields }));
  await formReady(page);
  const name = page.getByRole('textbox', { name: 'Name' });
  await fillEnquiry(page, { Name: '   ', Email: 'nobody@nowhere' });
  await pressSend(page);

  await expect(page.getByRole('alert')).toHaveText([
    'Fill in this field.',
    /Enter an email address/,
    'Choose an option.',
    'Choose at least one option.',
    'Choose an option.',
    'Tick this box to continue.',
    'Choose a file.',
  ]);
  await expect(name).toBeFocused();
  await expect(name).toBeInViewport();
  await expect(name).toHaveAccessibleDescription('Fill in this field.');
  await expect(name).toHaveClass('inputError');
  await expectAccessible(page, '.dmform');

  await name.press('A');
  await page.getByRole('group', { name: 'Days' }).getByRole('checkbox', { name: 'Tue' }).check();
  await expect(page.getByRole('alert')).toHaveCount(5);
  await expect(name).not.toHaveAttribute('aria-invalid');
  await expect(name).not.toHaveClass('inputError');
  expect(readInbox(data)).toEqual([]);
});

test("the payload is the platform's, and the page hears of the submission", async ({ page, visit }) => {
  const fields = [
    field(0, 'Name:', '<input type="text" NAME placeholder="Your name">', { caption: 'hide="true"' }),
    field(1, 'Email', '<input type="email" NAME>', { wrapper: 'data-integration-mapping-type="EMAIL"' }),
    field(2, 'Phone', '<input type="tel" NAME pattern="[0-9]+">'),
    field(3, 'Message', '<textarea NAME> \n Hello </textarea>'),
    field(99490, 'When', '<input type="date" class="dmDatePicker" NAME value="2027-03-04">'),
    field(5, 'Glaze', SELECT),
    field(6, 'Days', choices('checkbox', 'checkbox', ['Mon', 'Tue'])),
    '<input type="hidden" name="dmformsendto" value="a+b=="><input type="hidden" name="webhookURI" value="opaque">',
  ].join('');
  await visit(formPage({ fields }));
  await page.evaluate(() => {
    window.heard = [];
    for (const name of ['form_submission', 'form_integration'])
      dmAPI.subscribeEvent(name, (value) => heard.push(value));
  });
  await fillEnquiry(page, { 'Your name': 'Zoë & Co', Email: 'zoë@example.com', Phone: '(555) 010' });
  await page.getByRole('combobox').selectOption('Blue');
  for (const day of ['Mon', 'Tue']) await page.getByText(day).click();
  // The browser shows a streamed body only to an interceptor.
  await page.route(SEND_URL, (route) => route.continue());
  const [request] = await Promise.all([page.waitForRequest(SEND_URL), pressSend(page)]);

  expect(request.url()).toMatch(/\/_dm\/s\/rt\/api\/public\/rt\/site\/test-site\/contactForm\?hiddenCaptcha=false$/);
  const triple = (number, value, label, type) => [
    `dmform-${number}=${value}`,
    `label-dmform-${number}=${label}`,
    `type-dmform-${number}=${type}`,
  ];
  expect([...new URLSearchParams(request.postData())].map((pair) => pair.join('=')).sort()).toEqual(
    [
      ...triple(0, 'Zoë & Co', 'Your name', 'text'),
      ...triple(1, 'zoë@example.com', 'Email', 'email'),
      ...triple(2, '(555) 010', 'Phone', 'tel'),
      ...triple(3, 'Hello', 'Message', 'message'),
      ...triple(99490, '2027-03-04', 'When', 'date'),
      ...triple(5, 'Blue', 'Glaze', 'dropdown'),
      ...triple(6, 'Mon', 'Days', 'checkbox'),
      'dmform-6=Tue',
      'integrationMappingType-dmform-1=EMAIL',
      'dmformsendto=a+b==',
      'webhookURI=opaque',
      'action=/_dm/s/rt/widgets/dmform.submit.jsp',
      'form_id=1000000001',
      'form_title=Ask us',
    ].sort(),
  );
  await expectSent(page);
  const [answers, ...integrations] = await page.evaluate(() => heard);
  expect(answers).toContainEqual({ name: 'Days', value: 'Mon, Tue' });
  expect(integrations).toEqual(['webhook']);
});

test('labels work in a second copy of a form, and hidden boxes take the keyboard', async ({ page, visit }) => {
  const form = contactForm({ fields: BASIC_FIELDS + field(5, 'Days', choices('checkbox', 'checkbox', ['Mon'])) });
  await visit(publishedPage({ content: form + form, head: '<style>.checkable-input{display:none}</style>' }));
  await expect(page.locator('form[novalidate]')).toHaveCount(2);
  const copy = page.locator('.dmform').last();
  await copy.getByText('Mon').click();
  await expect(page.getByRole('checkbox').first()).not.toBeChecked();
  await expect(copy.getByRole('checkbox')).toBeChecked();

  await copy.getByText('Message').click();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expect(copy.getByRole('checkbox')).not.toBeChecked();
});

test('sending code waits for the first touch, and unmounting undoes everything', async ({ page, visit }) => {
  const loaded = recordChunks(page, ['form-sending', 'http']);
  const { data } = await visit(formPage({ fields: BASIC_FIELDS + field(4, 'Sketch', FILE_CONTROL) }));
  await formReady(page);
  expect(loaded()).toEqual([]);
  await page.getByRole('textbox', { name: 'Name' }).focus();
  await expect.poll(loaded).toHaveLength(2);
  await pressSend(page);
  await expect(page.getByRole('alert')).toHaveCount(2);

  await page.evaluate(() => porchlight.unmount(document.body));
  await expect(page.locator('[class*=porchlight],[aria-invalid],[novalidate],.active')).toHaveCount(0);
  await page.evaluate(() => porchlight.mount());
  await sendEnquiry(page);
  await expectSent(page);
  expect(readInbox(data)).toHaveLength(1);
});

test('a form whose owner gave it another action posts there', async ({ page, visit, standIn }) => {
  const elsewhere = await standIn((request, response) => response.end(`Got a ${request.method}`));
  const { data } = await visit(formPage({ form: `action="${elsewhere}/mine"` }));
  await pressSend(page);
  await expect(page.getByText('Got a POST')).toBeVisible();
  expect(readInbox(data)).toEqual([]);
});

test('a required field that the site hides does not block the form', async ({ page, visit }) => {
  const hidden = field(4, 'Company', '<input type="text" NAME>', { ...required, wrapper: 'style="display:none"' });
  await visit(formPage({ fields: BASIC_FIELDS + hidden }));
  await sendEnquiry(page);
  await expectSent(page);
});
