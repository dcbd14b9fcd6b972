export default { kind: 'app', name: 'element-transition', isPublic: true } satisfies Manifest;
