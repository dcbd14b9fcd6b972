/** Filled in by the build. */
declare const CHUNK_HASHES: Record<string, string>;

interface Window {
  porchlightEarlyClick?: Event;
}
