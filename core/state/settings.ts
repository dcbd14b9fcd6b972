import type { Settings } from '../types/settings';

export function readSettings(onError: (error: unknown) => void): Settings {
  try {
    return JSON.parse(document.getElementById('porchlight-config')?.textContent ?? '{}') ?? {};
  } catch (error) {
    onError(error);
    return {};
  }
}
