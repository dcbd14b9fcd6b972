import type { Manifest } from '../../../core/types';

export default { kind: 'app', name: 'element-transition', isPublic: true } satisfies Manifest;
