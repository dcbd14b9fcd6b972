import type { Manifest } from '../../../core/types';

export default { kind: 'service', name: 'collections', isPublic: true } satisfies Manifest;
