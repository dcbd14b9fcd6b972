import { text } from 'node:stream/consumers';

// Each provider's browser API, cut down to what a form uses. `window.challenge` lets a test play the provider's part.
const COMMON = `const challenge = (window.challenge = { starts: 0, resets: 0, isDismissed: false });
const solve = (done) => { challenge.starts++; if (!challenge.isDismissed) setTimeout(done, 0, 'token-' + challenge.starts); };
const controls = (done) => ({ start: () => solve(done), reset: () => challenge.resets++ });`;

const SCRIPTS = {
  recaptcha: `window.grecaptcha = {};
    setTimeout(() => Object.assign(grecaptcha, {
      render(element, options) {
        challenge.options = options;
        const box = Object.assign(document.createElement('button'), { type: 'button', textContent: 'I am human' });
        box.onclick = () => solve(options.callback);
        if (options.size !== 'invisible') element.append(box);
        return 0;
      },
      execute: () => solve(challenge.options.callback),
      reset: () => challenge.resets++,
    }));`,
  'friendly-v1': `window.friendlyChallenge = { WidgetInstance: function (element, options) {
    challenge.show = (state) => (element.innerHTML = '<input type="hidden" name="frc-captcha-solution" value="' + state + '">');
    return controls((token) => { challenge.show(token); options.doneCallback(token); });
  } };`,
  'friendly-v2': `window.frcaptcha = { createWidget: ({ element }) =>
    controls((response) => element.dispatchEvent(new CustomEvent('frc:widget.complete', { detail: { response } }))) };`,
};

/** A provider's script and its verification service, which takes each token once. */
export async function captchaService(standIn, provider, keys = { siteKey: 'box-key' }) {
  const service = { scriptRequests: 0, checks: [], refused: new Set(), isBlocked: false };
  const url = await standIn(async (request, response) => {
    if (request.method === 'GET') {
      service.scriptRequests++;
      return response
        .writeHead(service.isBlocked ? 403 : 200, { 'Content-Type': 'text/javascript' })
        .end(`{${COMMON}${SCRIPTS[provider]}}`);
    }
    const check = {
      ...Object.fromEntries(new URLSearchParams(await text(request))),
      apiKey: request.headers['x-api-key'],
    };
    const token = check.response ?? check.solution;
    service.checks.push(check);
    response.end(JSON.stringify({ success: !service.refused.has(token) }));
    service.refused.add(token);
  });
  const config = { captcha: { provider, ...keys, scriptUrl: `${url}/api.js` }, inbox: { captchaVerifyUrl: url } };
  return Object.assign(service, { config });
}
