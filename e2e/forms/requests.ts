// What a page would send to the host, for tests that need no page.

export const SEND = '/_dm/s/rt/api/public/rt/site/test-site/contactForm';

export const post = (url, fields = {}, headers = {}, path = SEND) =>
  fetch(url + path, { method: 'POST', headers, body: new URLSearchParams({ 'dmform-0': 'Hello', ...fields }) });

export const statusOf = async (...request) => (await post(...request)).status;

export const upload = (url, body, type = 'text/html', name = 'a.html') =>
  fetch(`${url}/_porchlight/uploads?name=${encodeURIComponent(name)}`, {
    method: 'POST',
    headers: { 'Content-Type': type },
    body,
    duplex: 'half',
  });

/** Resolves with the file's key. */
export const uploadFile = async (url, body, name) => (await (await upload(url, body, 'text/plain', name)).json()).key;

/** The fields that attach uploads to a message. */
export const fileFields = (...keys) =>
  Object.fromEntries(
    keys.flatMap((key, index) => [
      [`dmform-${10 + index}`, key],
      [`type-dmform-${10 + index}`, 'file'],
    ]),
  );
