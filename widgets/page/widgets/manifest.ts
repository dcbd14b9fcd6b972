export default { kind: 'app', name: 'widgets', isPublic: true } satisfies Manifest;
