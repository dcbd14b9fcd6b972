import type { Manifest } from '../types';

export default { kind: 'service', name: 'signals', isPublic: true } satisfies Manifest;
