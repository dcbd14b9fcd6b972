import type { Services } from '../../generated/public-types';
import type { TriggerName } from '../lifecycle/triggers';

/** What a widget takes besides the runtime, for `porchlight check` to report. */
export interface Requirements {
  /** What to do on a static host. */
  server?: string;
  /** What to set, and what happens until then. */
  key?: string;
  /** The settings that hold that key: a name, or a name, a dot and a name within it. */
  settings?: string[];
  /** Whom it may contact. */
  consent?: string;
  /** The key and the consent matter only where the widget matches this selector. */
  onlyWith?: string;
}

export interface WidgetPlace {
  selector: string;
  when: TriggerName;
  /** What a visitor may press or submit before the widget has loaded. That input is held and replayed. */
  controls?: string;
  /** Shows what the page hides, should the widget fail. Its name is then a word in its root's `data-porchlight-failed`. */
  fallbackCss?: string;
}

export interface LazyModule {
  /** Also the name of its chunk. */
  name: string;
  /** Services to download alongside the chunk, which would otherwise ask for them a round trip later. */
  needs?: readonly (keyof Services)[];
}

/** Lives as long as an element. The default export of its `index` is a `Mount`. */
export interface WidgetManifest extends LazyModule, WidgetPlace {
  kind: 'widget';
  /** While the address's hash holds this text, the trigger is `ready`. */
  readyOnHash?: string;
  /** Widgets that are due together start from the lowest. Those without one come last, by name. */
  order?: number;
  /** It adds an effect to any element, and so says nothing of whether the element's own type is known. */
  isEffect?: boolean;
  requires?: Requirements;
}

/** Is opened and closed. The default export of its `index` takes the options and a context. */
export interface AppManifest extends LazyModule {
  kind: 'app';
  /** The manual describes it, and the package's types have it. */
  isPublic?: boolean;
}

/** Is made once for the page, by the `startService` that its `index` exports. */
export interface ServiceManifest extends Pick<AppManifest, 'name' | 'isPublic'> {
  kind: 'service';
  /** Its methods that are also `dmAPI`'s. */
  provides?: readonly string[];
  /** Its other methods that `calls.make` reaches. */
  answers?: readonly string[];
}

/** The default export of a `manifest.ts`, which is plain data. Code that is of two kinds exports a list of two. */
export type Manifest = WidgetManifest | AppManifest | ServiceManifest;
