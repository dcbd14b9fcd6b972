export default { kind: 'service', name: 'layers', isPublic: true } satisfies Manifest;
