import type { Manifest } from '../../../core/types';

export default { kind: 'service', name: 'visits', answers: ['setSmartSiteCookiesInternal'] } satisfies Manifest;
