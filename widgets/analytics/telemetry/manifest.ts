import type { Manifest } from '../../../core/types';

export default { kind: 'service', name: 'telemetry', isPublic: true } satisfies Manifest;
