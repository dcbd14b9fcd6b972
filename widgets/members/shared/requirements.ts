import type { Requirements } from '../../../core/types';

export const ACCOUNT_REQUIREMENTS: Requirements = {
  server: 'Use porchlight serve, which keeps the accounts.',
  key: 'Set members, mail and publicUrl. Until then nobody can sign up or log in.',
  settings: ['members'],
};
