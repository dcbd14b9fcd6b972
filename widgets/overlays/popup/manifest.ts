export default { kind: 'app', name: 'popup', isPublic: true } satisfies Manifest;
