import type { LogLevel } from '../log';
import type { Translations } from '../strings';
import type { SiteParameters } from './site';

/** The content of `<script type="application/json" id="porchlight-config">`. */
export interface Settings {
  /** Which library draws React widgets. Default `auto`: `lite` on phones, Save-Data and low memory. */
  renderer?: 'auto' | 'react' | 'lite';
  /** Default `notice`. In `opt-in` mode no third party is contacted until the visitor agrees. */
  consent?: 'notice' | 'opt-in';
  /** Default `warn`. */
  logLevel?: LogLevel;
  strings?: Translations;
  /** Names of widgets and apps that never start. */
  disabledWidgets?: string[];
  /** Overrides for the page's `Parameters`. */
  parameters?: Partial<SiteParameters>;
  /** Overrides for the page's `rtCommonProps`. */
  commonProps?: Record<string, unknown>;
  /** The page is served away from the builder's platform. The host always sets this. */
  exported?: boolean;
  /** Nothing but files is served from the page's own origin. `porchlight build` sets this. */
  staticHost?: boolean;
  /** The upgrader found none of the occasional widgets in this page, so their list waits for the next `mount`. */
  onlyEverydayWidgets?: boolean;
}

export function readSettings(onError: (error: unknown) => void): Settings {
  try {
    return JSON.parse(document.getElementById('porchlight-config')?.textContent ?? '{}') ?? {};
  } catch (error) {
    onError(error);
    return {};
  }
}
