export default [
  {
    kind: 'app',
    name: 'router',
    needs: ['signals', 'http'],
    isPublic: true,
  },
  { kind: 'service', name: 'router', answers: ['navigate'] },
] satisfies Manifest[];
