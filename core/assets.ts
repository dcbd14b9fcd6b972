import { createCache } from './helpers/cache';

export interface Assets {
  /** Loads a classic script once per URL. A failure is not remembered; `reload` runs the script again. */
  loadScript(url: string, reload?: boolean): Promise<void>;
  /** Adds a style sheet once, ahead of the site's own so that the site wins a tie. */
  addStyle(css: string): void;
}

const SCRIPTS_REMEMBERED = 200;

/** `nonce` is that of our own script tag, which a content security policy asks of whatever we add. */
export function createAssets(nonce = ''): Assets {
  const scripts = createCache<void>(SCRIPTS_REMEMBERED);
  const styles = new Set<string>();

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
    addStyle(css) {
      if (styles.has(css)) return;
      styles.add(css);
      document.head.prepend(Object.assign(document.createElement('style'), { textContent: css, nonce }));
    },
  };
}
