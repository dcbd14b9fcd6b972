import type { Manifest } from '../../../core/types';

export default { kind: 'service', name: 'rules', answers: ['popup', 'message'] } satisfies Manifest;
