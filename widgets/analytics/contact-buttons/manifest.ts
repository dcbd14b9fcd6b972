import type { Manifest } from '../../../core/types';

export default { kind: 'service', name: 'contact-buttons' } satisfies Manifest;
