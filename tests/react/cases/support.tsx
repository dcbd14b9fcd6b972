import { act, StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';

const roots = [];

export const find = (selector) => document.querySelector(selector);
export const findAll = (selector) => [...document.querySelectorAll(selector)];
export const named = (name) =>
  findAll('button,a').find((one) => (one.getAttribute('aria-label') ?? one.textContent) === name);

/** Does something, and lets React and any promises catch up. */
export const settle = (action = () => {}) =>
  act(async () => {
    await action();
    await new Promise((resume) => setTimeout(resume));
  });

export const press = (name) => settle(() => named(name).click());
export const pressKey = (key) =>
  settle(() =>
    document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true })),
  );

export async function until(condition) {
  for (const deadline = Date.now() + 5000; !condition(); await settle()) {
    if (Date.now() > deadline) throw new Error(`Never true: ${condition}`);
  }
}

/** Renders in StrictMode, over `html` if that is given. Resolves with the way to render again. */
export async function render(content, html) {
  const host = document.body.appendChild(document.createElement('div'));
  host.innerHTML = html ?? '';
  let root;
  await settle(() => {
    if (html) root = hydrateRoot(host, <StrictMode>{content}</StrictMode>);
    else (root = createRoot(host)).render(<StrictMode>{content}</StrictMode>);
  });
  roots.push(root);
  return (next) => settle(() => root.render(<StrictMode>{next}</StrictMode>));
}

/** Stands in for the app's own server. Returns the list of what it is asked. */
export function serve(answer) {
  const requests = [];
  globalThis.fetch = async (address, options) => {
    const request = new Request(address, options);
    const asked = { url: request.url, headers: request.headers, body: await request.text() };
    return answer(asked, requests.push(asked));
  };
  return requests;
}

/** Takes the complaints that match, of which there must be one. Any that are left fail the test. */
export function expectComplaint(complaints, pattern) {
  const others = complaints.filter((line) => !pattern.test(line));
  if (others.length === complaints.length) throw new Error(`No complaint matches ${pattern}: ${complaints}`);
  complaints.splice(0, Infinity, ...others);
}

export async function inFreshPage(test) {
  globalThis.IS_REACT_ACT_ENVIRONMENT = true;
  // happy-dom has no layout and no animations, and no test here is about either.
  Element.prototype.animate = () => ({ cancel() {} });
  Element.prototype.getClientRects = () => [{}];
  serve(() => new Response('', { status: 404 }));
  try {
    await test();
  } finally {
    await settle(() => {
      for (const root of roots.splice(0)) root.unmount();
    });
    document.body.replaceChildren();
    document.documentElement.removeAttribute('dir');
    sessionStorage.clear();
  }
}
