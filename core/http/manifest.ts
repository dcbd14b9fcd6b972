export default { kind: 'service', name: 'http', isPublic: true } satisfies Manifest;
