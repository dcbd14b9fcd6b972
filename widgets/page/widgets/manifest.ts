import type { Manifest } from '../../../core/types';

export default { kind: 'app', name: 'widgets', isPublic: true } satisfies Manifest;
