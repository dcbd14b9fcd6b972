import { webUrl } from '../../../core/helpers/urls';
import type { Runtime } from '../../../core/types';

const DEFAULT_SCRIPT = 'https://app.ecwid.com/script.js';

const ifSet = (value: unknown) => (value && value !== 'null' ? `${value}` : undefined);

/** Throws if the site has no store. */
export function storeScriptUrl({ $site, $page }: Runtime): string {
  const { parameters, commonProps } = $site.get();
  const id = ifSet(parameters.StoreId);
  if (!id) throw new Error('Parameters.StoreId is not set');
  const script = webUrl(ifSet(parameters.ecwidScriptUrl) ?? commonProps['ecommerce.ecwid.script']) ?? DEFAULT_SCRIPT;
  const [language = 'en'] = $page.get().language.split('-');
  // The id comes first, as a bare word.
  return `${script.split('?')[0]}?${encodeURIComponent(id)}&lang=${encodeURIComponent(language)}`;
}

/** The page that holds the catalogue, if the site names one. */
export function storePageUrl({ $site, $environment, settings }: Runtime): string | undefined {
  const { parameters, exported } = $site.get();
  const alias = ifSet(parameters.StorePageAlias);
  if (!alias) return;
  if (!exported && $environment.get() !== 'live') {
    return webUrl(`/site/${parameters.SiteAlias}/${alias}${location.search}`);
  }
  return webUrl((settings.siteRoot ?? '/').replace(/\/?$/, '/') + alias);
}
