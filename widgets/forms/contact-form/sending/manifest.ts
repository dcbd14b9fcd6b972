import type { Manifest } from '../../../../core/types';

export default { kind: 'service', name: 'form-sending' } satisfies Manifest;
