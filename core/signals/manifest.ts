export default { kind: 'service', name: 'signals', isPublic: true } satisfies Manifest;
