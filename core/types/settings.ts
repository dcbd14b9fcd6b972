import type { LogLevel } from '../log';
import type { Translations } from '../strings';
import type { SiteParameters } from './parameters';

/** The content of `<script type="application/json" id="porchlight-config">`. */
export interface Settings {
  /** Which library draws React widgets. Default `auto`: `lite` on phones, Save-Data and low memory. */
  renderer?: 'auto' | 'react' | 'lite';
  /** Default `notice`. In `opt-in` mode no third party is contacted until the visitor agrees. */
  consent?: 'notice' | 'opt-in';
  /** Hosts that load without consent in `opt-in` mode, their subdomains included. */
  consentExempt?: string[];
  /** Default `warn`. */
  logLevel?: LogLevel;
  strings?: Translations;
  /** Names of widgets, apps and services that never start. */
  disabledWidgets?: string[];
  /** Overrides for the page's `Parameters`. */
  parameters?: Partial<SiteParameters>;
  /** Overrides for the page's `rtCommonProps`. */
  commonProps?: Record<string, unknown>;

  forms?: FormSettings;
  captcha?: CaptchaSettings;
  tiles?: Tiles | { provider: 'openstreetmap' } | { provider: 'mapbox' | 'here'; key: string; style?: string };
  geocoder?: GeocoderSettings;
  video?: {
    /** The ID of a player in the owner's Dailymotion account. Dailymotion refuses embeds without one. */
    dailymotionPlayerId?: string;
  };
  analytics?: {
    /** Send gtag a `page_view` after each swap. Default false: GA4 counts history changes itself. */
    pageViews?: boolean;
  };
  /** Whether logs and evaluated flags go to the site's server. Default: only on the builder's platform. */
  telemetry?: boolean | TelemetrySettings;
  /** Reports how fast pages are for real visitors. Off unless it is given. */
  vitals?: VitalsSettings;

  /** The page is served away from the builder's platform. The host always sets this. */
  exported?: boolean;
  /** Nothing but files is served from the page's own origin. `porchlight build` sets this. */
  staticHost?: boolean;
  /** The server keeps accounts as our host does. */
  members?: boolean;
  /** The server takes push subscriptions as our host does, and serves the worker from the page's own origin. */
  push?: boolean;
  /** The site's top folder, as a URL relative to the page. Default `/`. */
  siteRoot?: string;
  /** In a static copy of an export, the name of this device's file in each page's folder. */
  pageFile?: string;
  /** @deprecated It has no effect. */
  onlyEverydayWidgets?: boolean;
}

export interface FormSettings {
  /** The address of a Porchlight host on another origin. It takes forms and uploads. */
  host?: string;
  /** A form service, or the URL of one that takes each answer under its label. */
  service?: string | FormService;
  /** Paths of the site's own to which its owner's forms post, such as `/api/contact`. The host takes those forms in. */
  adopt?: string[];
  /** Takes a file as the body of a POST, and answers `{ "key": "…" }`. */
  uploadEndpoint?: string;
}

/** Where a provider has one address for all, `url` replaces it. Visitors can read `key`. */
export type FormService =
  | { provider: 'formspree'; url: string }
  | { provider: 'web3forms'; key: string; url?: string }
  | { provider: 'netlify'; url?: string };

export interface CaptchaSettings {
  provider: 'recaptcha' | 'friendly-v1' | 'friendly-v2';
  siteKey?: string;
  /** reCAPTCHA's invisible kind has a key of its own. */
  invisibleSiteKey?: string;
  /** In place of the provider's own address, for a mirror or a self-hosted copy. */
  scriptUrl?: string;
}

export interface Tiles {
  /** A template with `{z}`, `{x}` and `{y}`. `{r}` becomes `@2x` on a dense screen. */
  url: string;
  /** The parts of the credit that stays visible on the map. */
  attribution: { text: string; url?: string }[];
  /** Default 19. */
  maxZoom?: number;
  /** Default 256. */
  tileSize?: 256 | 512;
  /** The provider's name as visitors know it. Default: the host in `url`. */
  service?: string;
}

export interface GeocoderSettings {
  provider: 'google' | 'openstreetmap' | 'mapbox' | 'mappy' | 'opencage' | 'here';
  /** Visitors can read it. Leave it out when `url` is a proxy that adds it. */
  key?: string;
  /** Replaces the provider's endpoint. `openstreetmap` has none of its own. */
  url?: string;
  /** Replaces HERE's type-ahead endpoint. */
  suggestUrl?: string;
  /** Results close to this point come first, on Mapbox, OpenCage and HERE. HERE has no type-ahead without it. */
  near?: { lat: number; lng: number };
}

export interface TelemetrySettings {
  /** Lines in one request. Default 20. */
  batchLimit?: number;
  /** Milliseconds from a batch's first line to its request. Default 2,000. */
  batchDelay?: number;
  flagsPath?: '/api/uis/flags/notify' | '/flags/notify';
}

export interface VitalsSettings {
  /** The share of page loads that report, from 0 to 1. Default 1. */
  sampleRate?: number;
  /** The address of a Porchlight host on another origin. Default: `forms.host`, or else the host that serves the page. */
  host?: string;
  /** An address of your own that takes each report as a POST. With `false`, only subscribers in the page get them. */
  endpoint?: string | false;
}
