export default [
  { kind: 'app', name: 'map', isPublic: true },
  { kind: 'service', name: 'map', provides: ['drawMap'] },
] satisfies Manifest[];
