import type { Manifest } from '../../../core/types';

export default { kind: 'app', name: 'popup', isPublic: true } satisfies Manifest;
