import type { Manifest } from '../../../core/types';

export default { kind: 'service', name: 'geocoder', isPublic: true } satisfies Manifest;
