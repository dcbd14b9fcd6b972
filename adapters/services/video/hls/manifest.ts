import type { Manifest } from '../../../../core/types';

export default { kind: 'service', name: 'hls' } satisfies Manifest;
