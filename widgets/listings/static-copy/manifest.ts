import type { Manifest } from '../../../core/types';

export default { kind: 'service', name: 'static-copy' } satisfies Manifest;
