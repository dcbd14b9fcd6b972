import { createCache } from './helpers/cache';
import { createAddStyle } from './styles';
import type { Runtime } from './types';

const SCRIPTS_REMEMBERED = 200;

/** `nonce` is that of our own script tag, which a content security policy asks of whatever we add. */
export function createAssets(nonce = ''): Pick<Runtime, 'loadScript' | 'addStyle'> {
  const scripts = createCache<void>(SCRIPTS_REMEMBERED);

  const insertScript = (src: string) =>
    new Promise<void>((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), { src, nonce });
      script.onload = () => resolve();
      script.onerror = () => {
        script.remove();
        reject(new Error(`Loading script ${src} failed`));
      };
      document.head.append(script);
    });

  return {
    loadScript(url, reload) {
      if (reload) scripts.delete(url);
      return scripts.get(url, () => insertScript(url));
    },
    addStyle: createAddStyle(nonce),
  };
}
