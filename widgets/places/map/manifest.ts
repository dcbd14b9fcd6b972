import type { Manifest } from '../../../core/types';

export default [
  { kind: 'app', name: 'map', isPublic: true },
  { kind: 'service', name: 'map', provides: ['drawMap'] },
] satisfies Manifest[];
