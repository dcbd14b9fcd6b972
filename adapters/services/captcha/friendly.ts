import type { Challenge, Provider } from './provider';

type Options = Record<string, unknown>;

const globals = () =>
  window as unknown as {
    friendlyChallenge: { WidgetInstance: new (element: HTMLElement, options: Options) => Challenge };
    frcaptcha: { createWidget(options: Options): Challenge };
  };

// Left to start by itself, a widget would solve another puzzle after each reset, for a form that has been sent.
const shared = { name: 'Friendly Captcha', className: 'frc-captcha', startsEarly: true };

export const friendlyV1: Provider = {
  ...shared,
  scriptUrl: 'https://cdn.jsdelivr.net/npm/friendly-challenge@0.9.20/widget.min.js',
  isReady: () => globals().friendlyChallenge,
  render(element, { siteKey, language, onToken, onError }) {
    // Expiry, a worker's error and a failed browser check call nothing back. They show only in the hidden field.
    new MutationObserver(() => {
      const state = element.querySelector<HTMLInputElement>('[name=frc-captcha-solution]')?.value;
      if (state === '.EXPIRED') onToken('');
      else if (state === '.ERROR' || state === '.HEADLESS_ERROR') onError(state);
    }).observe(element, { childList: true, subtree: true, attributeFilter: ['value'] });
    return new (globals().friendlyChallenge.WidgetInstance)(element, {
      sitekey: siteKey,
      language: language.split('-')[0],
      startMode: 'none',
      // A value that starts with a dot is a state, and no solution.
      doneCallback: (solution: string) => solution.startsWith('.') || onToken(solution),
      errorCallback: onError,
    });
  },
};

export const friendlyV2: Provider = {
  ...shared,
  scriptUrl: 'https://cdn.jsdelivr.net/npm/@friendlycaptcha/sdk@1.0.2/site.min.js',
  isReady: () => globals().frcaptcha,
  render(element, { siteKey, language, onToken, onError }) {
    element.addEventListener('frc:widget.complete', (event) => onToken((event as CustomEvent).detail.response));
    element.addEventListener('frc:widget.expire', () => onToken(''));
    element.addEventListener('frc:widget.error', (event) => onError((event as CustomEvent).detail?.error?.code));
    return globals().frcaptcha.createWidget({ element, sitekey: siteKey, language, startMode: 'none' });
  },
};
