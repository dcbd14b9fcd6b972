export const OPT_IN = { consent: 'opt-in' };

/** Answers for every other origin from inside the browser, and lists what was asked. `scripts` gives some hosts' code. */
export async function standInForThirdParties(page, scripts = {}) {
  const asked = [];
  await page.context().route(
    ({ hostname }) => hostname !== '127.0.0.1',
    (route) => {
      const { hostname } = new URL(route.request().url());
      asked.push(hostname);
      const isScript = route.request().resourceType() === 'script';
      return route.fulfill({
        body: isScript ? (scripts[hostname] ?? `window['${hostname}'] = 'ran'`) : hostname,
        headers: { 'access-control-allow-origin': '*' },
      });
    },
  );
  return asked;
}
