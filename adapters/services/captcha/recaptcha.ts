import type { Provider } from './provider';

interface Recaptcha {
  render(element: HTMLElement, options: Record<string, unknown>): number;
  execute(id: number): void;
  reset(id: number): void;
}

const CHECKBOX_WIDTH = 304;

const api = () => (window as unknown as { grecaptcha: Recaptcha }).grecaptcha;

export const recaptcha: Provider = {
  name: 'Google reCAPTCHA',
  scriptUrl: 'https://www.google.com/recaptcha/api.js?render=explicit',
  className: 'g-recaptcha',
  // The first script is only a loader, which defines the global without this method.
  isReady: () => api()?.render,
  render(element, { siteKey, language, badge, onToken, onError }) {
    const checkboxSize = element.clientWidth < CHECKBOX_WIDTH ? 'compact' : 'normal';
    const id = api().render(element, {
      sitekey: siteKey,
      hl: language,
      size: badge ? 'invisible' : checkboxSize,
      badge,
      callback: onToken,
      'expired-callback': () => onToken(''),
      'error-callback': onError,
    });
    return { start: badge && (() => api().execute(id)), reset: () => api().reset(id) };
  },
};
