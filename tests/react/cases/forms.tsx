import { ContactForm } from 'porchlight/react';
import { useState } from 'react';
import * as assert from 'uvu/assert';
import { expectComplaint, find, findAll, press, render, serve, settle, until } from './support';

const problems = () => findAll('.porchlight-form-problem').map(({ textContent }) => textContent);
const stateIs = (state) => until(() => find('form').dataset.state === state);

const type = (name, value) =>
  settle(() => {
    const control = find(`[name=${name}]`);
    Reflect.set(Object.getPrototypeOf(control), 'value', value, control);
    control.dispatchEvent(new Event('input', { bubbles: true }));
  });

function Enquiry({ asksAge, ...props }) {
  const [note, setNote] = useState('');
  return (
    <ContactForm id="enquiry" {...props}>
      <label>
        Email <input name="email" type="email" required />
      </label>
      <input name="note" aria-label="Your note" value={note} onChange={({ target }) => setNote(target.value)} />
      <output>{note}</output>
      {asksAge && <input name="age" required />}
      <select name="kind" required>
        <option>Mug</option>
      </select>
      <button type="submit">Send</button>
    </ContactForm>
  );
}

export const forms = {
  async 'a form says what is wrong beside each field, and sends nothing'() {
    const requests = serve(() => Response.json({ ok: true }));
    const validate = (data) => ({ note: data.get('note') ? undefined : 'Say something.' });
    const update = await render(<Enquiry action="/send" validate={validate} asksAge />);
    await type('email', 'nobody');
    await press('Send');
    await until(() => problems().length);
    assert.equal(problems(), [
      'Enter an email address, like name@example.com.',
      'Say something.',
      'Fill in this field.',
    ]);
    assert.is(document.activeElement.name, 'email');
    assert.is(find('label').textContent, 'Email ');

    await type('note', 'Hello');
    await update(<Enquiry action="/send" validate={validate} />);
    assert.equal([problems().length, requests], [1, []]);
  },

  async 'a failed send keeps the text, across a remount too, and is tried again under the same id'({ complaints }) {
    const requests = serve((_, count) => (count < 2 ? new Response('', { status: 503 }) : Response.json({ ok: true })));
    const heard = [];
    const form = (key) => (
      <Enquiry
        key={key}
        action="/send"
        onError={({ cause }) => heard.push(cause.reply.status)}
        onSent={(data) => heard.push(data.get('note'))}
      />
    );
    const update = await render(form(1));
    await type('email', 'a@example.com');
    await type('note', 'Hello');
    await press('Send');
    await stateIs('failed');
    expectComplaint(complaints, /ContactForm: could not send \(503\)/);

    await update(form(2));
    assert.is(find('output').textContent, 'Hello');
    await press('Send');
    await stateIs('sent');
    assert.equal(heard, [503, 'Hello']);
    assert.is(document.activeElement.textContent, 'Thank you. Your message was sent.');
    const [first, second] = requests.map(({ url, body, headers }) => [url, body, headers.get('Idempotency-Key')]);
    assert.match(first.join(' '), /^https:\/\/site.test\/send email=a%40example.com&note=Hello&kind=Mug p\d/);
    assert.equal(second, first);

    await update(form(3));
    assert.is(find('[name=email]').value, '');
  },

  async "with no action it goes to the host with its labels, unless the app's own handler refuses"() {
    const requests = serve(() => Response.json({ ok: true }));
    const update = await render(<Enquiry onSubmit={(event) => event.preventDefault()} />);
    await type('email', 'a@example.com');
    await press('Send');
    await update(<Enquiry subject="Pots" />);
    assert.equal(requests, []);
    await press('Send');
    await stateIs('sent');
    const sent = new URLSearchParams(requests[0].body);
    assert.match(requests[0].url, /\/contactForm\?/);
    assert.equal(
      ['label-note', 'type-email', 'dmformsubject', 'form_id'].map((name) => sent.get(name)),
      ['Your note', 'email', 'Pots', 'enquiry'],
    );
  },

  async 'a web page for an answer is no success'({ complaints }) {
    serve(() => new Response('<!doctype html><title>App</title>'));
    await render(<Enquiry action="/send" />);
    await type('email', 'a@example.com');
    await press('Send');
    await stateIs('failed');
    expectComplaint(complaints, /answered with a web page/);
  },
};
