import type { CaptchaProvider } from '../../platform/forms';
import { friendlyV1, friendlyV2 } from './friendly';
import type { Provider } from './provider';
import { recaptcha } from './recaptcha';

export type { Challenge } from './provider';

export const PROVIDERS: Record<CaptchaProvider, Provider> = {
  recaptcha,
  'friendly-v1': friendlyV1,
  'friendly-v2': friendlyV2,
};
