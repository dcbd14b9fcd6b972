// The part of the manifests that reaches the browser.
import type { LazyModule, ServiceManifest, WidgetManifest, WidgetPlace } from './manifests';
import type { Mount } from './runtime';

export interface ChunkEntry extends LazyModule {
  /** It needs a renderer. */
  isReact?: boolean;
}

export interface WidgetEntry extends ChunkEntry, WidgetPlace, Pick<WidgetManifest, 'readyOnHash'> {
  /** A widget's own code, for one that has no chunk. */
  mount?: Mount;
}

export interface Catalog {
  /** In the order that they start. */
  widgets: readonly WidgetEntry[];
  apps: readonly ChunkEntry[];
  /** The services that pages call. Only these can be switched off: the others serve widgets. */
  services: readonly Pick<ServiceManifest, 'name' | 'provides' | 'answers'>[];
}
