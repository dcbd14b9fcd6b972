import type { Device, SiteParameters } from '../types/parameters';
import type { Settings } from '../types/settings';

export interface Site {
  parameters: SiteParameters;
  /** The page's `rtCommonProps`. On an exported site, the builder's keys and tokens are left out. */
  commonProps: Record<string, unknown>;
  /** True away from the builder's platform: an export, a saved copy, or anything that our host serves. */
  exported: boolean;
}

export interface Page {
  alias: string;
  isHome: boolean;
  /** A language tag, such as `en` or `pt-BR`. */
  language: string;
}

declare global {
  interface Window {
    Parameters?: Partial<SiteParameters>;
    rtCommonProps?: Record<string, unknown>;
    _currentDevice?: Device;
    exportsite?: boolean;
  }
}

const BUILDERS_CREDENTIAL = /key$|token$|appId$|appCode$/i;

export function readSite(settings: Settings): Site {
  const exported = !!(settings.exported || window.exportsite);
  const usable = Object.entries(window.rtCommonProps ?? {}).filter(
    ([name]) => !(exported && BUILDERS_CREDENTIAL.test(name)),
  );
  return {
    exported,
    commonProps: { ...Object.fromEntries(usable), ...settings.commonProps },
    parameters: {
      ...window.Parameters,
      ...settings.parameters,
      NavigationAreaParams: {
        NavbarSize: 5,
        ShowBackToHomeOnInnerPages: true,
        MoreButtonText: 'More Options',
        LessButtonText: 'Less Options',
        ...window.Parameters?.NavigationAreaParams,
        ...settings.parameters?.NavigationAreaParams,
      },
    },
  };
}

// The markup is asked first: all of an export's pages share the home page's `Parameters`,
// and where the start-up script does not parse there are none. The body may not be parsed yet.
export function readPage({ parameters }: Site): Page {
  const alias = document.body?.dataset.pageAlias || parameters.InitialPageAlias || 'home';
  const layout = document.querySelector('.dm-layout-home,.dm-layout-sec');
  return {
    alias,
    isHome: layout?.matches('.dm-layout-home') ?? alias === (parameters.DefaultPageAlias || 'home'),
    language: document.documentElement.lang || parameters.currentLocale || 'en',
  };
}

/** The device that the server made this page for, whatever the window measures. */
export function readDevice(): Device {
  const fromBodyClass = /dm(Mobile|Tablet)Body/.exec(document.body?.className ?? '')?.[1]?.toLowerCase();
  return window._currentDevice ?? (fromBodyClass as Device | undefined) ?? 'desktop';
}
