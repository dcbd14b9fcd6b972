/** Filled in by the build. */
declare const BUILD_HASH: string;

interface Window {
  porchlightEarlyClick?: Event;
}
