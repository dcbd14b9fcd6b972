import type { Manifest } from '../../../core/types';

export default { kind: 'app', name: 'anchors', isPublic: true } satisfies Manifest;
