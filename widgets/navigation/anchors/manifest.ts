export default { kind: 'app', name: 'anchors', isPublic: true } satisfies Manifest;
