// The verbs of a journey, on top of the few that both drivers have. Input is the browser's own, never a script's.
import { expect } from '@playwright/test';

/** The middle of the first match that is shown, once it has come to rest with nothing on top of it. */
async function pointOn(selector) {
  const element = [...document.querySelectorAll(selector)].find((match) => match.getClientRects().length);
  if (!element) return null;
  const middle = () => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [Math.round(left + width / 2), Math.round(top + height / 2)];
  };
  const isOnTop = () => element.contains(document.elementFromPoint(...middle()));
  if (!isOnTop()) element.scrollIntoView({ block: 'center', behavior: 'instant' });
  const before = String(middle());
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  return before === String(middle()) && isOnTop() ? middle() : null;
}

function isInSight(selector) {
  return [...document.querySelectorAll(selector)].some((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  });
}

export function visitorIn(browser, origin) {
  const read = (script, argument) => browser.evaluate(`(${script})(${JSON.stringify(argument)})`);
  const poll = (message, get) => expect.poll(get, { message, timeout: 30_000, intervals: [50, 100, 200] });
  const eventually = (script, argument) => poll(argument ?? String(script), () => read(script, argument));

  async function reach(selector) {
    let point;
    await poll(`${selector} can be pressed`, async () => (point = await read(pointOn, selector))).toBeTruthy();
    return point;
  }

  return {
    read,
    eventually,
    reach,
    resize: browser.resize,
    press: browser.press,
    type: browser.type,
    open: (path) => browser.goto(origin + path),
    hover: async (selector) => browser.moveMouse(...(await reach(selector))),
    click: async (selector) => browser.click(...(await reach(selector))),
    sees: (selector) => eventually(isInSight, selector).toBe(true),
    seesNo: (selector) => eventually(isInSight, selector).toBe(false),
    isAt: (selector) => eventually((wanted) => document.activeElement.matches(wanted), selector).toBe(true),
  };
}
