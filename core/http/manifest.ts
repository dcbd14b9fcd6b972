import type { Manifest } from '../types';

export default { kind: 'service', name: 'http', isPublic: true } satisfies Manifest;
