export default { kind: 'service', name: 'collections', isPublic: true } satisfies Manifest;
