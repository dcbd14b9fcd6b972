import type { Manifest } from '../../../core/types';

export default { kind: 'service', name: 'drawer-drag' } satisfies Manifest;
