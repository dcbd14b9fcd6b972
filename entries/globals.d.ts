import type { Manifest } from '../core/lifecycle/chunks';
import type { Runtime } from '../core/types';

declare global {
  /** Filled in by the build. */
  const MANIFEST: Manifest;
  const REACT_CHUNKS: string[];

  interface Window {
    porchlight?: Runtime;
    porchlightEarlyClick?: Event;
  }
}
