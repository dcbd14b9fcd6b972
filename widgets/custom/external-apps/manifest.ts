import type { Manifest } from '../../../core/types';

export default { kind: 'service', name: 'external-apps' } satisfies Manifest;
