// Answers the `dmAPI` methods that few pages call.
import { pageNonce } from '../../../adapters/page/markup';
import { decodeBase64 } from '../../../core/helpers/attributes';
import { create } from '../../../core/helpers/create';
import type { WidgetContext } from '../../../core/types';
import { RESTART } from '../shared/restart';
import { replacePhoneNumber } from './phone-numbers';

const REINIT_GUARD_MS = 300;

async function injectRuleToPage(css: string, index = 0): Promise<void> {
  let style = document.querySelector<HTMLStyleElement>('style#customRules');
  if (!style) document.head.prepend((style = create('style', { id: 'customRules', nonce: pageNonce() })));
  style.sheet?.insertRule(css, Math.min(index, style.sheet.cssRules.length));
}

export function startService(runtime: WidgetContext) {
  let guard: ReturnType<typeof setTimeout> | undefined;

  return {
    injectRuleToPage,
    getLoggedInMember: async () => (await runtime.load('members')).getLoggedInMember(),
    getLoggedInUser: async () => (await runtime.load('members')).getLoggedInUser(),
    loadScriptAMD: async <Module>(url: string) =>
      (await runtime.load('external-apps')).loadScriptAMD(url) as Promise<Module>,
    async pageData() {
      const { isDynamicPage, base64JsonRowData = '' } = runtime.$site.get().parameters.DynamicPageInfo ?? {};
      if (!isDynamicPage) throw new Error('This is not a dynamic page');
      return JSON.parse(decodeBase64(base64JsonRowData));
    },
    async replacePhoneNumber(original: unknown, replacement: unknown) {
      await runtime.ready;
      replacePhoneNumber(`${original ?? ''}`, `${replacement ?? ''}`);
    },
    async reInitWidgets() {
      await runtime.ready;
      Object.assign(window, { reInitInProgress: true });
      clearTimeout(guard);
      guard = setTimeout(() => Object.assign(window, { reInitInProgress: false }), REINIT_GUARD_MS);
      runtime.events.emit(RESTART);
      await runtime.mount();
    },
  };
}
