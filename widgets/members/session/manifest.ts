import type { Manifest } from '../../../core/types';

export default { kind: 'service', name: 'members', isPublic: true } satisfies Manifest;
