import type { Manifest } from '../../../core/types';

export default { kind: 'service', name: 'consent', answers: ['consent'] } satisfies Manifest;
