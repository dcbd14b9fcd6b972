import { webUrl } from '../../core/helpers/urls';
import type { Runtime } from '../../core/types';

interface FacebookSdk {
  init(options: { version: string; xfbml: boolean }): void;
  XFBML: { parse(root?: Element): void };
}

declare global {
  interface Window {
    FB?: FacebookSdk;
    fbAsyncInit?(): void;
  }
}

/** Pages name a version too, but one that has long expired. */
const VERSION = 'v23.0';

export const facebookShareUrl = (page: string) =>
  `https://www.facebook.com/sharer/sharer.php?u=${encodeURIComponent(page)}`;

/** The SDK needs a language and a region, such as `pt_BR`. Pages often give only the first. */
function localeOf(runtime: Runtime): string {
  const tag = document.getElementById('fb-root')?.dataset.locale || runtime.$page.get().language;
  try {
    const { language, region = 'US' } = new Intl.Locale(tag.replace('_', '-')).maximize();
    return `${language}_${region}`;
  } catch {
    return 'en_US';
  }
}

function loadSdk(runtime: Runtime): Promise<void> {
  const override = webUrl(runtime.$site.get().commonProps['facebook.sdk.script']);
  return new Promise((resolve, reject) => {
    // An owner's script, or another widget, may be waiting for the same call. Whoever came first does the `init`.
    const earlier = window.fbAsyncInit;
    window.fbAsyncInit = () => {
      resolve();
      if (earlier) earlier();
      else window.FB?.init({ version: VERSION, xfbml: false });
    };
    runtime.loadScript(override ?? `https://connect.facebook.net/${localeOf(runtime)}/sdk.js`).catch(reject);
  });
}

/** Has Facebook draw the widgets inside `root`. The caller must have consent. */
export async function drawFacebookWidgets(root: Element | null, runtime: Runtime): Promise<void> {
  if (!window.FB) await loadSdk(runtime);
  if (root?.isConnected) window.FB?.XFBML.parse(root);
}
