import type { Runtime } from '../core/types';

declare global {
  /** Filled in by the build. */
  const BUILD_HASH: string;
  const REACT_CHUNKS: string[];

  interface Window {
    porchlight?: Runtime;
    porchlightEarlyClick?: Event;
  }
}
