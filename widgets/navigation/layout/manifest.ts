export default [
  {
    kind: 'widget',
    name: 'layout',
    selector: '#dmRoot',
    when: 'ready',
    order: 20,
  },
  { kind: 'app', name: 'layout', isPublic: true },
] satisfies Manifest[];
