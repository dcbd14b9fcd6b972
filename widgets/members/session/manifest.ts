export default { kind: 'service', name: 'members', isPublic: true } satisfies Manifest;
