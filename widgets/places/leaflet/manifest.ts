import type { Manifest } from '../../../core/types';

export default { kind: 'service', name: 'leaflet' } satisfies Manifest;
