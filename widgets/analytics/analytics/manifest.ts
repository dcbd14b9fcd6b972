import type { Manifest } from '../../../core/types';

export default { kind: 'service', name: 'analytics' } satisfies Manifest;
