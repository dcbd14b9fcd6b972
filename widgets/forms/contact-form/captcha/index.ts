import { parseSiteMarkup } from '../../../../adapters/page/markup';
import { CAPTCHA_FIELDS, type findCaptcha } from '../../../../adapters/platform/forms';
import { type Challenge, PROVIDERS } from '../../../../adapters/services/captcha';
import { decodeBase64, readAttribute } from '../../../../core/helpers/attributes';
import { create } from '../../../../core/helpers/create';
import { childController, onAbort, scopedTimeout } from '../../../../core/helpers/scope';
import { waitUntil } from '../../../../core/helpers/wait-until';
import type { WidgetContext } from '../../../../core/types';
import { bringToAttention, type Problems } from '../sending/problems';

export interface Captcha {
  isInvisible: boolean;
  /** The payload's field for the token. */
  field: string;
  /**
   * Resolves with a token, or with nothing once the visitor has been told what is wrong.
   * It never settles if they dismiss a challenge, so nothing may be locked meanwhile.
   */
  obtainToken(say: (status: string) => void): Promise<string | undefined>;
  reset(): void;
  markRefused(): void;
}

const LOAD_MILLISECONDS = 20_000;
const SOLVE_MILLISECONDS = 60_000;

/** Google allows its badge to be hidden where the owner's words about it are shown. */
function ownersNotice(root: HTMLElement, { log }: WidgetContext): Node | undefined {
  const encoded = readAttribute(root, 'data-captcha-message');
  try {
    return encoded ? create('small', {}, parseSiteMarkup(decodeBase64(encoded))) : undefined;
  } catch (error) {
    log.warn('data-captcha-message is not base64', error);
    return undefined;
  }
}

/** Starts loading the form's captcha. */
function createCaptcha(
  root: HTMLElement,
  settings: NonNullable<ReturnType<typeof findCaptcha>>,
  place: (element: HTMLElement) => void,
  problems: Problems,
  runtime: WidgetContext,
): Captcha {
  const { text, signal, consent } = runtime;
  const provider = PROVIDERS[settings.provider];
  const position = readAttribute(root, 'data-captcha-position');
  const { siteKey, invisibleSiteKey } = settings;
  // An owner with one kind of key gets that kind, whichever the form asks for.
  const isInvisible = settings.provider === 'recaptcha' && !!invisibleSiteKey && (position !== 'checkbox' || !siteKey);
  const badge = position === 'bottomleft' || position === 'bottomright' ? position : 'inline';

  const slot = create('div');
  const container = create('div', { class: 'porchlight-captcha' }, slot);
  place(container);

  let token = '';
  let isAllowed = false;
  /** The challenge has failed or expired, and gives no token until it is reset. */
  let isSpent = false;
  let waiting: AbortController | undefined;
  let onSettled: ((token?: string) => void) | undefined;
  let loading: Promise<Challenge | undefined> | undefined;
  let challenge: Challenge | undefined;

  const allowed = consent.whenGranted(signal, { service: provider.name, element: slot }).then(() => (isAllowed = true));

  function fail(cause: unknown) {
    if (signal.aborted) return;
    runtime.log.error(`${provider.name} is not working`, cause);
    const advice = 'The spam check by {service} did not load. Check your connection or ad blocker, then send again.';
    problems.show(container, text('form.captchaBlocked', advice, { service: provider.name }));
    onSettled?.();
  }

  function onError(cause: unknown) {
    isSpent = true;
    token = '';
    fail(cause);
  }

  function restart() {
    if (isSpent) challenge?.reset();
    isSpent = false;
    challenge?.start?.();
  }

  function onToken(value: string) {
    token = value;
    isSpent = !token && !!provider.startsEarly;
    if (isSpent && onSettled) restart();
    if (!token) return;
    problems.clear(container);
    onSettled?.(token);
  }

  async function render(scriptUrl: string): Promise<Challenge> {
    // A request that hangs, and a blocker's empty stand-in for the script, both end in the time-out.
    const ready = waitUntil(provider.isReady, { timeout: LOAD_MILLISECONDS, signal });
    await (provider.isReady() ? ready : Promise.race([ready, runtime.loadScript(scriptUrl).then(() => ready)]));
    problems.clear(container);
    // Only now, or the provider's script would find the class and draw a second challenge.
    container.classList.add(provider.className);
    const element = slot.appendChild(create('div'));
    const notice = isInvisible && position === 'text' && ownersNotice(root, runtime);
    if (notice) {
      element.style.cssText = 'position:absolute;visibility:hidden';
      slot.append(notice);
    }
    const rendered = provider.render(element, {
      siteKey: (isInvisible ? invisibleSiteKey : siteKey) as string,
      language: root.querySelector('[captcha-lang]')?.getAttribute('captcha-lang') || runtime.$page.get().language,
      badge: isInvisible ? badge : undefined,
      onToken,
      onError,
    });
    if (provider.startsEarly) rendered.start?.();
    return rendered;
  }

  const load = () =>
    (loading ??= allowed
      .then(async () => (challenge = await render(settings.scriptUrl ?? provider.scriptUrl)))
      .catch((error) => {
        loading = undefined;
        return void fail(error);
      }));
  load();
  onAbort(signal, () => challenge?.destroy?.());

  function nextToken(): Promise<string | undefined> {
    waiting?.abort();
    waiting = childController(signal);
    // A challenge that asks the visitor something may take as long as they do.
    if (provider.startsEarly) scopedTimeout(() => onError('no answer in time'), SOLVE_MILLISECONDS, waiting.signal);
    return new Promise((resolve) => {
      onSettled = (value) => {
        waiting?.abort();
        onSettled = undefined;
        resolve(value);
      };
    });
  }

  function insist(message: string) {
    problems.show(container, message);
    bringToAttention(container);
  }

  return {
    isInvisible,
    field: CAPTCHA_FIELDS[settings.provider],
    async obtainToken(say) {
      if (!isAllowed && consent.$state.get() !== 'granted') {
        const reason = 'Not sent yet. This form uses {service} against spam: allow it, and sending continues.';
        say(text('form.captchaConsent', reason, { service: provider.name }));
        bringToAttention(container);
        await allowed;
      }
      say(text('form.captchaChecking', 'Not sent yet. Waiting for the spam check…'));
      const loaded = await load();
      if (!loaded) return void bringToAttention(container);
      if (token) return token;
      problems.clear(container);
      const next = loaded.start
        ? nextToken()
        : void insist(text('form.captchaRequired', 'Confirm that you are not a robot.'));
      restart();
      return next;
    },
    reset() {
      token = '';
      if (!signal.aborted) challenge?.reset();
    },
    markRefused: () => insist(text('form.captchaRefused', 'The spam check did not pass. Try it again, then send.')),
  };
}

export const startService = () => ({ createCaptcha });
